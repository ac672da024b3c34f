// The part of java.util.function and java.util.stream that can be run.

@FunctionalInterface interface Supplier<T> { T get(); }
@FunctionalInterface interface Consumer<T> { void accept(T value); }
@FunctionalInterface interface BiConsumer<T, U> { void accept(T first, U second); }
@FunctionalInterface interface Predicate<T> { boolean test(T value); }
@FunctionalInterface interface BiPredicate<T, U> { boolean test(T first, U second); }
@FunctionalInterface interface Function<T, R> { R apply(T value); }
@FunctionalInterface interface BiFunction<T, U, R> { R apply(T first, U second); }
@FunctionalInterface interface UnaryOperator<T> extends Function<T, T> {}
@FunctionalInterface interface BinaryOperator<T> extends BiFunction<T, T, T> {}
@FunctionalInterface interface ToIntFunction<T> { int applyAsInt(T value); }
@FunctionalInterface interface ToLongFunction<T> { long applyAsLong(T value); }
@FunctionalInterface interface IntSupplier { int getAsInt(); }
@FunctionalInterface interface IntConsumer { void accept(int value); }
@FunctionalInterface interface IntPredicate { boolean test(int value); }
@FunctionalInterface interface IntFunction<R> { R apply(int value); }
@FunctionalInterface interface IntUnaryOperator { int applyAsInt(int value); }
@FunctionalInterface interface IntBinaryOperator { int applyAsInt(int left, int right); }

final class Optional<T> {
    boolean isPresent();
    boolean isEmpty();
    T get();
    @As("get") T orElseThrow();
    T orElse(T fallback);
}

final class OptionalInt {
    boolean isPresent();
    boolean isEmpty();
    @As("get") int getAsInt();
    @As("get") int orElseThrow();
    int orElse(int fallback);
}

interface Stream<T> {
    static <T> Stream<T> of(T... items);
    Stream<T> filter(Predicate<? super T> test);
    <R> Stream<R> map(Function<? super T, ? extends R> change);
    IntStream mapToInt(ToIntFunction<? super T> change);
    Stream<T> distinct();
    Stream<T> sorted();
    Stream<T> sorted(Comparator<? super T> order);
    Stream<T> limit(long count);
    Stream<T> skip(long count);
    void forEach(Consumer<? super T> action);
    boolean anyMatch(Predicate<? super T> test);
    boolean allMatch(Predicate<? super T> test);
    boolean noneMatch(Predicate<? super T> test);
    long count();
    Optional<T> findFirst();
    Optional<T> max(Comparator<? super T> order);
    Optional<T> min(Comparator<? super T> order);
    Optional<T> reduce(BinaryOperator<T> combine);
    @As("fold") T reduce(T start, BinaryOperator<T> combine);
    <R, A> R collect(Collector<? super T, A, R> collector);
    @Outside List<T> toList();
}

interface IntStream {
    static IntStream of(int... items);
    static IntStream range(int from, int to);
    static IntStream rangeClosed(int from, int last);
    IntStream filter(IntPredicate test);
    IntStream map(IntUnaryOperator change);
    <U> Stream<U> mapToObj(IntFunction<? extends U> change);
    Stream<Integer> boxed();
    IntStream distinct();
    IntStream sorted();
    IntStream limit(long count);
    IntStream skip(long count);
    void forEach(IntConsumer action);
    boolean anyMatch(IntPredicate test);
    boolean allMatch(IntPredicate test);
    boolean noneMatch(IntPredicate test);
    long count();
    int sum();
    OptionalInt findFirst();
    OptionalInt max();
    OptionalInt min();
    OptionalInt reduce(IntBinaryOperator combine);
    @As("fold") int reduce(int start, IntBinaryOperator combine);
    int[] toArray();
}

interface Collector<T, A, R> {}

final class Collectors {
    static <T> Collector<T, Object, List<T>> toList();
    static <T> Collector<T, Object, Set<T>> toSet();
    static Collector<CharSequence, Object, String> joining(CharSequence between);
}
