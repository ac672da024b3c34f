import static java.lang.Math.*;
import static java.lang.Integer.MAX_VALUE;

class Classes {
    static void show(Object... values) { System.out.println(Arrays.toString(values)); }

    static int calls;
    static final int[] TABLE = new int[3];
    static { for (int i = 0; i < TABLE.length; i++) TABLE[i] = i * i; }
    int base = 10;

    static class Lazy {
        static final int CONSTANT = 4;
        static int value = announce();
        static int announce() { show("set up"); return 7; }
    }

    static class Broken { static int value = 1 / TABLE[0]; }

    static void statics(int[] nums) {
        show(++calls, Classes.TABLE[2], Lazy.CONSTANT, max(1, abs(-2)), MAX_VALUE, java.lang.Math.min(1, 2));
        show(Lazy.value++, new Lazy().value);
    }

    static void brokenStatics(int[] nums) { if (nums.length == 1) show(Broken.value); }

    static String kind(int value) { return "int"; }
    static String kind(long value) { return "long"; }
    static String kind(double value) { return "double"; }
    static String kind(Integer value) { return "Integer"; }
    static String kind(Object value) { return "Object"; }
    static String kind(int first, int... rest) { return "ints " + rest.length; }

    static void overloads(int[] nums) {
        Object hidden = 1;
        show(kind(1), kind('a'), kind(1L), kind(1f), kind((Integer) 1), kind(hidden), kind((Long) 1L), kind(true), kind(1, 2, 3), kind(1, nums), kind(nums));
    }

    interface Shape {
        int SIDES = 4;
        int area();
        default String describe() { return name() + area(); }
        default String name() { return "shape"; }
        static Shape unit() { return () -> 1; }
    }

    static abstract class Base implements Shape {
        protected int size = 1;
        Base() { this(2); show("Base()"); }
        Base(int size) { show("Base(int)", area()); this.size = size; }
        private int secret() { return 1; }
        int reveal() { return secret(); }
        Object made() { return "base"; }
    }

    static class Square extends Base {
        int scale = 3, size = 5;
        { scale++; }
        public int area() { return super.size * scale + size; }
        private int secret() { return 2; }
        @Override public String name() { return "square"; }
        @Override String made() { return super.made() + "!"; }
        @Override public String toString() { return describe(); }
    }

    static void inheritance(int[] nums) {
        Base base = new Square();
        Shape shape = base;
        show(base, shape.area(), base.size, ((Square) base).size, base.reveal(), base.made(), Shape.unit().describe(), Square.SIDES);
        show(shape instanceof Square, Shape.unit() instanceof Base, base.equals(shape), base.getClass() == shape.getClass(), new Object().equals(null));
        show((Square) (nums.length > 1 ? Shape.unit() : null));
    }

    class Counter {
        int count = base;
        class Tick { int next() { return ++count + Classes.this.base++; } }
        int twice() { return new Tick().next() + new Tick().next(); }
    }

    int inner(int step) {
        class Stepper extends Counter { int go() { return count += step; } }
        Shape shape = new Shape() {
            int extra = step;
            public int area() { return extra + base; }
        };
        Base made = new Base(step) { public int area() { return size + step; } };
        return new Counter().twice() + new Stepper().go() + shape.area() + made.area();
    }

    static void innerClasses(int[] nums) { show(new Classes().inner(nums.length)); }

    enum Move {
        STEP(1), LEAP(3);
        static final Move FIRST = STEP;
        private final int length;
        Move(int length) { this.length = length; }
        int from(int at) { return at + length; }
    }

    static void enums(int[] nums) {
        Move[] moves = new Move[2];
        moves[0] = Move.valueOf("LEAP");
        show(moves[0], moves[1], moves[0].from(1), Move.FIRST.name(), Move.LEAP.ordinal(), Move.STEP.compareTo(Move.LEAP), moves[0] == Move.LEAP, Move.values().length);
        show(Move.valueOf("HOP" + nums[0]));
    }

    record Span(int from, long to) implements Comparable<Span> {
        Span { if (from > to) throw new IllegalArgumentException(); to++; }
        Span(int only) { this(only, only); }
        public int compareTo(Span other) { return Long.compare(to, other.to); }
    }

    static void records(int[] nums) {
        record Named<T>(String name, T value) {}
        show(new Span(1), new Span(1).equals(new Span(1, 1)), new Span(2).to(), new Span(1).compareTo(new Span(2)), new Named<>("n", 1).value() + 1);
        show(new HashSet<>(List.of(new Span(1), new Span(1))).size(), new Span(nums[0], 1));
    }

    static class Link<T extends Comparable<T>> implements Iterable<T> {
        T item;
        Link<T> next;
        Link(T item, Link<T> next) { this.item = item; this.next = next; }
        T most() { return next == null || item.compareTo(next.most()) > 0 ? item : next.most(); }
        public Iterator<T> iterator() {
            return new Iterator<>() {
                Link<T> at = Link.this;
                public boolean hasNext() { return at != null; }
                public T next() { T taken = at.item; at = at.next; return taken; }
            };
        }
    }

    static <T> T last(List<T> items) { return items.get(items.size() - 1); }

    static void generics(int[] nums) {
        Link<Integer> chain = null;
        for (int value : nums) chain = new Link<>(value, chain);
        for (int value : chain) show(value);
        chain.forEach(value -> show(-value));
        List raw = new ArrayList();
        raw.add(1);
        show(chain.most() + 1, last(List.of("a", "b")).length(), (int) raw.get(0), Classes.<Integer>last(List.of(4)));
        show(chain.next.item);
    }

    interface Hop { int from(int at); }
    int shifted(int at) { return at + base; }
    static int doubled(int at) { return at * 2; }

    static void lambdas(int[] nums) {
        List<Hop> hops = new ArrayList<>();
        for (int value : nums) hops.add(at -> at + value);
        hops.add(Classes::doubled);
        hops.add(new Classes()::shifted);
        hops.add((int at) -> { int sum = 0; while (at > 0) sum += at--; return sum; });
        for (Hop hop : hops) show(hop.from(3));
        Function<Integer, Function<Integer, Integer>> add = a -> b -> a + b;
        BiFunction<Integer, Long, Long> sum = Long::sum;
        Supplier<List<Integer>> make = ArrayList::new;
        IntFunction<int[]> room = int[]::new;
        Function<String, Integer> length = String::length;
        Runnable run = () -> nums[0]++;
        run.run();
        show(add.apply(1).apply(2), sum.apply(1, 2L), make.get(), room.apply(2).length, length.apply("abc"), nums[0], ((Hop) at -> -at).from(1));
    }

    static void functions(int[] nums) {
        Consumer<String> say = System.out::println;
        BiConsumer<Integer, Integer> both = (a, b) -> show(a, b);
        Predicate<Integer> odd = a -> a % 2 == 1;
        BiPredicate<Integer, Integer> same = Objects::equals;
        UnaryOperator<Integer> next = a -> a + 1;
        BinaryOperator<Integer> most = Math::max;
        ToIntFunction<int[]> first = a -> a[0];
        ToLongFunction<Integer> wide = a -> a;
        IntPredicate zero = a -> a == 0;
        IntUnaryOperator negate = a -> -a;
        IntBinaryOperator add = Integer::sum;
        IntConsumer print = a -> show(a);
        say.accept("said");
        both.accept(1, 2);
        print.accept(3);
        show(odd.test(3), same.test(200, 200), next.apply(1), most.apply(1, 2), first.applyAsInt(nums), wide.applyAsLong(2), zero.test(0), negate.applyAsInt(1), add.applyAsInt(1, 2));
    }
}
