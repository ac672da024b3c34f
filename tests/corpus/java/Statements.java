class Statements {
    static final int LIMIT = 2, DOUBLE = LIMIT * 2;
    enum Mark { GOOD, BAD, UNKNOWN }

    static class Stuck extends Exception {
        final int at;
        Stuck(int at) { super("stuck at " + at); this.at = at; }
    }

    static void show(Object... values) { System.out.println(Arrays.toString(values)); }

    static void loops(int[] nums) {
        int total = 0, i;
        for (int a = 0, b = nums.length - 1; a < b; a++, b--) total += nums[a] * nums[b];
        for (i = 0; i < 3; i++);
        for (;;) if (++i > 5) break;
        while (i > 2) { if (--i % 2 == 0) continue; total += i; }
        do total++; while (total % 4 != 0);
        for (long value : nums) total += value;
        for (final var value : List.of(1, 2)) total += value;
        for (int[] row : new int[][] {{1}, {2, 3}}) for (int cell : row) total += cell;
        show(total, i);
    }

    static void names(int[] nums) {
        int[] record = {1};
        int open = 1, module = 2, with = 3, to = 4, when = 5, var = 6, sealed = 7, permits = 8, yield = 9, exports = 0;
        int let = 1, function = 2, arguments = 3, undefined = 4, Java = 5, $ = 6, call = 7, größe = 8, constructor = 9;
        record[0]++;
        record = nums;
        open++; module++; with++; to++; when++; var++; sealed++; permits++; exports++;
        var = yield;
        when = permits;
        show(record[0], open + module + with + to + when + var + sealed + permits + exports);
        show(let + function + arguments + undefined + Java + $ + call + größe + constructor, open < to, to > open);
    }

    static void labels(int[] nums) {
        int found = -1;
        outer:
        for (int i = 0; i < nums.length; i++) {
            function: for (int value : nums) {
                if (value == 1) continue outer;
                if (value == 3) continue function;
                if (value == 0) break outer;
                found = i;
            }
        }
        done: { if (found < 0) break done; found += 100; }
        show(found);
    }

    static void switches(int[] nums) {
        for (int value : nums) {
            switch (value) {
                case 0:
                    int kept = 5;
                    show(kept);
                case LIMIT:
                    kept = 6;
                    show(kept);
                    break;
                default:
                    continue;
                case DOUBLE: case 1:
                    show("last");
            }
            switch (Mark.values()[value % 3]) {
                case GOOD -> show("good");
                case BAD, UNKNOWN -> { if (value > 1) break; show("other"); }
            }
        }
        switch ("a" + nums[0]) { case "a2": show("two"); }
        switch ((char) ('a' + nums[0])) { case 'a': show("first"); break; case 99: show("third"); }
    }

    static void switchValues(int[] nums) {
        long wide = switch (nums[0]) {
            case 0, 1 -> 10;
            case 2 -> { int doubled = nums[0] * 2; yield doubled + 1L; }
            default -> throw new IllegalStateException("big");
        };
        int rank;
        var name = switch (Mark.values()[nums[0]]) { case GOOD: rank = 1; yield "g"; case BAD: case UNKNOWN: rank = 2; yield "b"; };
        show(wide, name, rank);
    }

    static int check(int at) throws Stuck {
        if (at == 0) throw new Stuck(at);
        return 6 / (at - 2);
    }

    static int settle(int[] log) {
        try { return log[0]; } finally { log[0]++; }
    }

    static void exceptions(int[] nums) {
        for (int value : nums) {
            try {
                show(check(value), nums[value + 2]);
            } catch (Stuck stuck) {
                show(stuck.getMessage(), stuck.at);
            } catch (ArithmeticException | IndexOutOfBoundsException error) {
                show(error.getMessage(), error instanceof ArrayIndexOutOfBoundsException);
                continue;
            } finally {
                show("finally");
            }
        }
        show(settle(nums), nums[0]);
        try { throw new UnsupportedOperationException(); } catch (Exception error) { show(error.getMessage()); throw error; }
    }

    static void uncaught(int[] nums) throws Exception {
        assert nums.length > 100 : "assertions are off";
        check(nums[0]);
    }

    static void assignedLate(int[] nums) {
        final int sign;
        int value, other;
        if (nums[0] > 1) sign = 1; else sign = -1;
        while (true) { value = sign; break; }
        if (nums.length > 1 && (other = nums[1]) > 0) value += other;
        IntSupplier later = () -> sign;
        show(value, later.getAsInt());
    }

    static void arrays(int[] nums) {
        int flat[] = new int[2], grid[][] = new int[2][3];
        long[][] ragged = new long[2][];
        ragged[1] = new long[] {1, 2};
        int[] copy = nums.clone();
        copy[0] = 9;
        grid[1][2]++;
        show(nums[0], flat[1], Arrays.deepToString(grid), Arrays.deepToString(ragged), new boolean[1][0].length);
    }

    static void defaults(int[] nums) {
        show((new boolean[1])[0], (new double[1])[0], (int) (new char[1])[0], (new String[1])[0], (new long[1])[0], (new byte[1])[0]);
        show(new int[nums[0] - 2].length);
    }

    static void pastTheEnd(int[] nums) { nums[nums[0] - 1] = nums[nums.length - nums[0]]; }

    static void missingRow(int[] nums) {
        int[][] rows = new int[2][];
        rows[0] = nums;
        show(rows[nums[0] % 2].length);
    }

    static void wrongStore(int[] nums) {
        Object[] things = new Integer[1];
        things[0] = nums.length > 1 ? "text" : (Object) 1;
    }

    static void endless(int[] nums) { if (nums.length > 1) endless(nums); }
}
