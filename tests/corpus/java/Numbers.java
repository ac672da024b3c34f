class Numbers {
    static void show(Object... values) { System.out.println(Arrays.toString(values)); }

    static void wrapping(int[] nums) {
        int big = Integer.MAX_VALUE, n = nums.length;
        long wide = Long.MAX_VALUE;
        show(big + n, -big - 1 - n, big * (n + 2), -Integer.MIN_VALUE, Integer.MIN_VALUE / -1, Integer.MIN_VALUE % -1);
        show(wide + n, wide * 3, -wide - 2, Long.MIN_VALUE / -1, (long) big + n, big + (long) n, (long) (big + n));
        big++;
        wide++;
        show(big, wide, --big, --wide, Math.abs(Integer.MIN_VALUE), Math.abs(Long.MIN_VALUE), 46341 * 46341);
    }

    static void dividing(int[] nums) {
        int n = nums.length;
        show(7 / 2, -7 / 2, 7 / -2, -7 % 2, 7 % -2, -n / 9, -n % 1, 7L / -2, -7L % 2, 7 / 2.0, 7.5 % 2, 1 / 0.0, -0.0, 0 * -n);
        show(n / (nums[0] - 2));
    }

    static void dividingLongs(int[] nums) { show(5L % (nums[0] - 2)); }

    static void bits(int[] nums) {
        int n = -nums.length;
        long m = n;
        show(n << 3, n >> 1, n >>> 1, n >>> 0, 1 << 33, 1 << -1, n << 2L, n & 6, n | 6, n ^ 6, ~n);
        show(m << 40, m >> 1, m >>> 1, 1L << 65, m & 6, m | 6, m ^ 6, ~m);
        boolean yes = n < 0, no = !yes;
        show(yes & no, yes | no, yes ^ no, yes == no, yes != no, no && 1 / 0 > 0, yes || 1 / 0 > 0);
        yes &= no;
        no ^= true;
        show(yes, no);
    }

    static void literals(int[] nums) {
        show(0x7fff_ffff, 0xFFFFFFFF, 0b101, 017, 0, 1_000_000, -2147483648, -9223372036854775808L, 0xFFFFFFFFFFL);
        show(1e9, 1e7, 1e-4, .5, 5., 1.5f, 0.1f, 100d, 2F, 123456.789, 1e21, 0.1 + 0.2, 0.1f + 0.2f, 1f / 3, (int) 1e9 + 7);
        show('a', '\'', '\\', '\101', '\u0042', "tab\there \"quoted\"\n", true, null);
        show(Byte.MIN_VALUE, Byte.MAX_VALUE, Short.MIN_VALUE, Short.MAX_VALUE, Float.MAX_VALUE, Double.MAX_VALUE, Double.NaN);
        show(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, Double.MIN_VALUE > 0);
    }

    static void casts(int[] nums) {
        int n = nums.length + 300;
        show((byte) n, (short) (n * 300), (int) (char) -n, (int) 3e10, (int) -3.9, (long) 1e19, (int) Double.NaN, (byte) 3e10);
        show((int) 5000000000L, (float) 16777217, (double) Long.MAX_VALUE, (int) Double.POSITIVE_INFINITY, (char) 97.5);
        int a = 9, b = 2;
        show((a) - b * 2, (a) + b, (int) -a, (a) - (b), (nums.length) - 1, (double) a / b, (double) (a / b));
    }

    static void chars(int[] nums) {
        char letter = 'a';
        letter++;
        letter += nums.length;
        show(letter, letter + 1, (char) (letter + 1), letter - 'a', "" + letter + 1, letter + 1 + "", letter > 'b', +letter);
        int[] counts = new int[128];
        counts[letter]++;
        show(counts[letter], nums.length > 1 ? letter : 0, nums.length > 1 ? letter : nums[0]);
    }

    static void compound(int[] nums) {
        byte small = 100;
        short middle = 1;
        int whole = 7;
        long wide = 1;
        float part = 1;
        small += 100;
        middle <<= 15;
        whole *= 1.5;
        whole /= 2L;
        whole %= 4;
        wide -= 0.5;
        part /= 3;
        small >>>= 1;
        part++;
        show(small, middle, whole, wide, part);
    }

    static void order(int[] nums) {
        int i = 0;
        int[] cells = {1, 2, 3, 4};
        cells[i++] += cells[i++] * 10;
        cells[i] = i = 3;
        i += i++ + ++i;
        int j = i-- - --i, k;
        k = j = j + 1;
        show(Arrays.toString(cells), i, j, k, cells[0]++, ++cells[0], cells[1]--);
    }

    static void conditionals(int[] nums) {
        boolean one = nums.length == 1;
        Integer none = null;
        show(one ? 1 : 2.0, one ? 1 : 'a', one ? null : 3, one ? "s" : 4, one ? 1L : Integer.valueOf(2), one ? none : none);
        show(one ? 0 : none);
    }

    static void boxes(int[] nums) {
        Integer low = 127, alsoLow = 127, high = 128, alsoHigh = 128;
        Long wide = 127L;
        Character letter = 'x';
        Boolean yes = true;
        Double half = 0.5;
        Short small = 3;
        show(low == alsoLow, high == alsoHigh, high == 128, high.equals(alsoHigh), high <= alsoHigh, wide.equals(127), new Integer(1) == new Integer(1));
        low++;
        high += 2;
        letter++;
        show(low, high, letter, yes && !yes, half * low, small + 1, yes == Boolean.TRUE, Boolean.FALSE, low.compareTo(high), letter.compareTo('a'));
        show(half.intValue(), low.longValue(), wide.doubleValue(), yes.booleanValue(), letter.charValue(), wide.hashCode(), half.hashCode(), yes.hashCode());
        Object thing = low;
        long widened = low;
        show((int) thing, widened, thing instanceof Number, thing instanceof Long);
        show((long) thing);
    }

    static void unboxingNull(int[] nums) {
        Integer[] memo = new Integer[2];
        memo[0] = 1;
        show(memo[1] == null, memo[0] == memo[1]);
        show(memo[nums[0] % 2] + 1);
    }

    static void library(int[] nums) {
        int n = nums.length;
        show(Math.max(n, 2), Math.min(n, 2L), Math.max(n, 2.5), Math.min(1f, n), Math.max(3L, n), Math.min(n, 'a'), Math.abs(-n), Math.abs(-1.5));
        show(Math.floorDiv(-7, 2), Math.floorMod(-7, 2), Math.floorMod(7L, -2), Math.floorDiv(-7L, 2L), Math.round(2.5), Math.round(-2.5f));
        show(Math.floor(-1.5), Math.ceil(n / 2.0), Math.sqrt(n), Math.pow(2, 10), Math.toIntExact(5L), Math.multiplyExact(n, 5));
        show(Integer.compare(n, 2), Integer.max(n, 2), Integer.min(n, 2), Integer.sum(n, 2), Integer.signum(-n), Integer.bitCount(-n), Integer.toBinaryString(n));
        show(Integer.parseInt("-12"), Integer.valueOf("7"), Integer.toString(n), Long.parseLong("9000000000"), Long.toString(n), Long.valueOf(n));
        show(Long.compare(n, 2), Long.max(n, 2), Long.min(n, 2), Long.sum(n, 2), Double.compare(0.0, -0.0), Double.valueOf(n), Double.isNaN(0.0 / 0));
        show(Math.pow(10, -4), (long) Math.pow(3, 35), Math.pow(-2, n), Math.pow(0, 0), Integer.numberOfLeadingZeros(n), Integer.hashCode(n));
        show(Double.isInfinite(1e308 * 10), Boolean.compare(true, false), Boolean.valueOf(n > 1), Character.valueOf('c'));
        show(Math.addExact(Integer.MAX_VALUE - 1, n));
    }

    static void parsing(int[] nums) { show(Integer.parseInt(nums.length > 1 ? "2147483648" : " 1")); }
}
