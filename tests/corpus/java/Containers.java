class Containers {
    static void show(Object... values) { System.out.println(Arrays.toString(values)); }

    static List<Integer> listOf(int[] nums) {
        List<Integer> list = new ArrayList<>(nums.length);
        for (int value : nums) list.add(value);
        return list;
    }

    static void lists(int[] nums) {
        List<Integer> list = listOf(nums);
        list.add(0, 7);
        list.addAll(Arrays.asList(8, 9, 8));
        show(list.remove(1), list.remove(Integer.valueOf(9)), list.set(0, 6), list.indexOf(8), list.lastIndexOf(8), list.contains(8L), list.toString());
        show(list.containsAll(List.of(6, 8)), list.equals(new LinkedList<>(list)), list.hashCode(), list.toArray().length, list.toArray(new Integer[0])[0]);
        show(list.removeIf(value -> value == 1), list.removeAll(Set.of(6)), list.retainAll(List.of(2, 3, 8)), list.size(), list.isEmpty());
        list.sort(null);
        list.forEach(value -> show(value));
        list.clear();
        show(list.get(0));
    }

    static void listsOfLists(int[] nums) {
        List<Integer>[] edges = new ArrayList[2];
        Arrays.setAll(edges, i -> new ArrayList<>());
        edges[1].add(nums[0]);
        List<List<Integer>> rows = new ArrayList<>(Collections.nCopies(2, listOf(nums)));
        rows.add(new ArrayList<>(List.of(1)));
        rows.get(0).add(5);
        show(Arrays.toString(edges), rows);
    }

    static void changedDuringALoop(int[] nums) {
        List<Integer> list = listOf(nums);
        for (Iterator<Integer> cursor = list.iterator(); cursor.hasNext(); ) if (cursor.next() == 1) cursor.remove();
        show(list);
        for (Integer value : list) if (value == 2) list.remove(value);
        show(list);
    }

    static void frozen(int[] nums) {
        Integer[] cells = {1, 2};
        List<Integer> view = Arrays.asList(cells);
        view.set(0, 5);
        show(cells[0], Collections.emptyList(), Collections.singletonList(1), Map.of(1, 2), Map.of().size(), Map.of(1, 2, 3, 4).get(3), Map.entry(1, 2));
        (nums.length > 1 ? view : List.of(1)).add(3);
    }

    static void deques(int[] nums) {
        for (Deque<Integer> deque : List.<Deque<Integer>>of(new ArrayDeque<>(listOf(nums)), new LinkedList<>(listOf(nums)))) {
            deque.addFirst(1);
            deque.addLast(2);
            deque.push(3);
            show(deque.offer(4), deque.offerFirst(5), deque.offerLast(6), deque.add(7), deque.toString());
            show(deque.peek(), deque.peekFirst(), deque.peekLast(), deque.getFirst(), deque.getLast(), deque.element());
            show(deque.poll(), deque.pollFirst(), deque.pollLast(), deque.pop(), deque.remove(), deque.removeFirst(), deque.removeLast());
            deque.clear();
            show(deque.poll(), deque.peekLast());
        }
        Queue<Integer> queue = new ArrayDeque<>(4);
        if (nums.length == 1) queue.add(null);
        if (nums[0] == 2) queue.remove();
        int front = queue.poll();
    }

    static void stacks(int[] nums) {
        Stack<Integer> stack = new Stack<>();
        for (int value : nums) stack.push(value);
        show(stack.peek(), stack.get(0), stack.pop(), stack.empty(), stack.toString());
        show(stack.pop());
    }

    static void heaps(int[] nums) {
        PriorityQueue<int[]> pairs = new PriorityQueue<>((a, b) -> a[0] - b[0]);
        Queue<Integer> most = new PriorityQueue<>(Collections.reverseOrder());
        var least = new PriorityQueue<>(listOf(nums));
        PriorityQueue<int[]> keyed = new PriorityQueue<>(3, Comparator.comparingInt(a -> -a[1]));
        for (int i = 0; i < nums.length; i++) {
            pairs.offer(new int[] {nums[i], i});
            keyed.add(new int[] {nums[i], i});
            most.add(nums[i]);
        }
        show(most.toString(), least.toString(), most.remove(1), most.toString(), least.peek(), keyed.poll()[1]);
        while (!pairs.isEmpty()) show(pairs.poll()[1]);
        Queue<int[]> unordered = new PriorityQueue<>();
        unordered.add(nums);
    }

    static void sets(int[] nums) {
        Set<Integer> hashed = new HashSet<>(), linked = new LinkedHashSet<>();
        for (int i = 0; i < 30; i++) {
            hashed.add(nums[i % nums.length] * 37 - i * 1001);
            linked.add(nums[i % nums.length]);
        }
        show(hashed, linked, linked.add(2), linked.remove(3), linked.contains(1), new HashSet<>(List.of("one", "two", "three")), new HashSet<Long>(2).size());
        TreeSet<Integer> tree = new TreeSet<>(listOf(nums));
        show(tree.first(), tree.last(), tree.lower(2), tree.floor(2), tree.ceiling(2), tree.higher(2), tree.pollFirst(), tree.pollLast(), tree.toString());
        show(new TreeSet<Integer>(Comparator.reverseOrder()).first());
    }

    static void faultyOrders(int[] nums) {
        int[] cost = new int[60];
        TreeSet<Integer> tree = new TreeSet<>((a, b) -> cost[a] == cost[b] ? a - b : cost[a] - cost[b]);
        long seed = nums.length, digest = 0;
        for (int round = 0; round < 3000; round++) {
            seed = seed * 48271 % 2147483647;
            int item = (int) (seed % 60);
            if (round % 7 == 0) cost[item] = round % 11;
            boolean changed = seed / 60 % 2 == 0 ? tree.add(item) : tree.remove(item);
            if (round % 97 == 0) tree.removeIf(other -> other % 9 == item % 9);
            digest = (digest * 31 + Objects.hash(changed, tree.lower(item), tree.floor(item), tree.ceiling(item), tree.higher(item))) % 1000003;
        }
        show(tree, digest);
        new TreeSet<Integer>().contains(null);
    }

    static void choices(int[] nums) {
        boolean isLong = nums.length > 1;
        List<Integer> list = listOf(nums);
        list.addAll(isLong ? new ArrayList<>() : List.of(7));
        list.sort(isLong ? Comparator.reverseOrder() : Comparator.naturalOrder());
        List<Integer> copy = new ArrayList<>(isLong ? list : List.of());
        copy.sort(isLong ? (a, b) -> a - b : (a, b) -> b - a);
        show(list, copy, Collections.max(list, Comparator.comparingInt(Containers::odd).reversed()));
        if (!isLong) throw new AssertionError("short");
    }

    static int odd(int value) { return value % 2; }

    static void maps(int[] nums) {
        Map<Integer, Integer> counts = new HashMap<>();
        Map<Integer, List<Integer>> places = new LinkedHashMap<>();
        for (int i = 0; i < nums.length; i++) {
            counts.merge(nums[i] * 20, 1, Integer::sum);
            places.computeIfAbsent(nums[i], key -> new ArrayList<>()).add(i);
        }
        show(counts.toString(), places, counts.put(1, 1), counts.putIfAbsent(1, 2), counts.getOrDefault(5, -1), counts.containsKey(1L), counts.containsValue(1));
        show(counts.replace(1, 3), counts.compute(1, (key, old) -> old + key), counts.computeIfPresent(1, (key, old) -> null), counts.remove(40), counts.size());
        for (Map.Entry<Integer, Integer> entry : counts.entrySet()) entry.setValue(entry.getKey() + entry.getValue());
        counts.putAll(new HashMap<>(Map.of(7, 7)));
        counts.forEach((key, value) -> show(key, value));
        show(counts.keySet(), counts.values(), counts.isEmpty(), counts.equals(new LinkedHashMap<>(counts)));
        int absent = counts.get(-1);
    }

    static void sortedMaps(int[] nums) {
        TreeMap<Integer, Integer> map = new TreeMap<>();
        for (int i = 0; i < nums.length; i++) map.put(nums[i], i);
        show(map.firstKey(), map.lastKey(), map.lowerKey(2), map.floorKey(2), map.ceilingKey(2), map.higherKey(2), map.firstEntry(), map.lastEntry());
        show(map.lowerEntry(2), map.floorEntry(2), map.ceilingEntry(2), map.higherEntry(2), map.pollFirstEntry(), map.pollLastEntry(), map);
    }

    static class Cell implements Comparable<Cell> {
        int at, cost;
        Cell(int at, int cost) { this.at = at; this.cost = cost; }
        int getCost() { return cost; }
        public int compareTo(Cell other) { return other.at - at; }
        public boolean equals(Object other) { return other instanceof Cell && ((Cell) other).at == at; }
        public int hashCode() { return Objects.hash(at, "cell"); }
        public String toString() { return at + ":" + cost; }
    }

    static class ByCost implements Comparator<Cell> {
        @Override public int compare(Cell left, Cell right) { return left.cost - right.cost; }
    }

    static void orders(int[] nums) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < nums.length; i++) cells.add(new Cell(i, nums[i]));
        List<Comparator<Cell>> orders = List.of(
            new ByCost().reversed(), Comparator.naturalOrder(), Collections.reverseOrder(new ByCost()),
            Comparator.comparing(Cell::getCost).reversed().thenComparingInt(cell -> cell.at),
            Comparator.comparingLong((Cell cell) -> cell.cost).thenComparing(Comparator.reverseOrder()),
            Comparator.<Cell>comparingInt(cell -> cell.at % 2).thenComparing(Cell::getCost),
            new Comparator<Cell>() { public int compare(Cell left, Cell right) { return left.at - right.at; } });
        for (Comparator<Cell> order : orders) {
            Collections.sort(cells, order);
            show(cells, Collections.max(cells, order), Collections.min(cells, order));
        }
        show(new HashSet<>(cells), cells.contains(new Cell(0, 9)), Collections.max(cells));
    }

    static void tools(int[] nums) {
        List<Integer> list = listOf(nums);
        Collections.addAll(list, 5, 1);
        Collections.sort(list);
        Collections.reverse(list);
        Collections.swap(list, 0, 1);
        show(list.toString(), Collections.min(list) + 1, Collections.frequency(list, 1));
        Collections.fill(list, 0);
        Pair<Integer, String> pair = new Pair<>(1, "b");
        show(list, pair.getKey() + 1, pair.getValue(), pair.equals(new Pair<>(1, "b")), Objects.hashCode(null), Objects.isNull(pair), Objects.nonNull(pair));
        Objects.requireNonNull(nums.length > 1 ? null : nums);
    }

    static void arrays(int[] nums) {
        int[] copy = Arrays.copyOf(nums, nums.length + 2);
        long[] wide = new long[3];
        Boolean[] marks = new Boolean[2];
        int[][] rows = {{2, 1}, {1, 2}};
        Arrays.fill(wide, -1);
        Arrays.fill(marks, false);
        Arrays.fill(copy, 0, 1, 10);
        Arrays.sort(copy, 0, 2);
        show(Arrays.toString(copy), Arrays.toString(wide), Arrays.toString(marks), Arrays.equals(nums, nums.clone()), Arrays.hashCode(nums));
        Arrays.sort(copy);
        Arrays.sort(rows, (a, b) -> Integer.compare(a[0], b[0]));
        System.arraycopy(copy, 0, copy, 1, 2);
        System.gc();
        show(Arrays.toString(copy), Arrays.binarySearch(copy, 4), Arrays.deepToString(rows), Arrays.toString(Arrays.copyOfRange(nums, 1, 3)));
        Arrays.sort(marks, 0, 2);
        Arrays.sort(rows, 0, 2, (a, b) -> b[0] - a[0]);
        show(rows[0][0]);
        Arrays.fill(rows, nums);
        System.arraycopy(nums, 1, copy, 0, nums[0]);
    }

    static void streams(int[] nums) {
        List<Integer> list = Arrays.stream(nums).boxed().collect(Collectors.toList());
        show(list, Arrays.stream(nums).sum(), Arrays.stream(nums).max().getAsInt(), Arrays.stream(nums, 1, nums.length).min().orElse(-1));
        show(IntStream.range(0, nums.length).reduce(0, (far, i) -> i > far ? far : Math.max(far, i + nums[i])), IntStream.rangeClosed(1, 4).reduce(Integer::sum).orElseThrow());
        show(IntStream.of(nums).anyMatch(v -> v == 0), IntStream.of(1, 2).allMatch(v -> v > 0), IntStream.of(nums).noneMatch(v -> v > 3));
        show(Arrays.toString(IntStream.of(nums).filter(v -> v > 0).map(v -> v * 2).distinct().sorted().skip(1).limit(2).toArray()));
        show(IntStream.of(nums).mapToObj(v -> "n" + v).collect(Collectors.joining("+")), IntStream.of(nums).findFirst().isPresent(), IntStream.of(nums).count());
        show(list.stream().map(v -> v * 1.5).filter(v -> v > 2).sorted(Comparator.reverseOrder()).toList(), list.stream().mapToInt(Integer::intValue).sum());
        show(list.stream().collect(Collectors.toSet()), list.stream().max(Integer::compare).get(), list.stream().reduce(1, (a, b) -> a * b), Stream.of(1, 2).count());
        list.stream().distinct().sorted().forEach(v -> show(v));
        show(list.stream().filter(v -> v > 3).findFirst().isEmpty(), list.stream().filter(v -> v > 3).min(Comparator.naturalOrder()).get());
    }

    static void strings(int[] nums) {
        String text = "Jump " + nums.length + ',' + 1.0 + null + true + 2L;
        text += 'x';
        show(text, text.length(), text.charAt(1), text.substring(5), text.substring(1, 3), text.indexOf('u'), text.indexOf("p ", 1), text.lastIndexOf('u'));
        show(text.contains("mp"), text.startsWith("J"), text.endsWith("y"), text.concat("!").toUpperCase(), text.toLowerCase().replace('u', 'o').replace("mp", ""));
        show(" a ".trim().repeat(2), "".isEmpty(), "a,b,,".split(",").length, "a".compareTo("c"), "a".equals("a"), "jump".hashCode(), text == null);
        show(String.valueOf(1), String.valueOf(text.toCharArray()), new String(new char[] {'a'}), String.join("-", "a", "b"), String.join("", List.of("c")));
        System.out.printf("%d %5s|%-3d|%03d %.2f %b %c%%%n", 1, "a", 2, -4, 2.5, true, 'c');
        System.out.format(String.format("%s", nums[0]));
        System.out.print('c');
        System.out.println(text.toCharArray());
        System.out.println();
        StringBuilder built = new StringBuilder("ab").append(1).append('c').append(2.0).append(new char[] {'d'});
        built.setCharAt(0, 'z');
        built.deleteCharAt(1).reverse().setLength(4);
        show(built, built.length(), built.charAt(0), built.toString().length(), new StringBuilder(9).length());
        show(text.charAt(nums[0] - 1));
    }
}
