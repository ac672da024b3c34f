#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef struct {
    int at, hops;
} Visit;

static int calls;

inline int least(int a, int b) { return a < b ? a : b; }
extern int least(int a, int b);

int falling(const void *a, const void *b) { return *(int *)b - *(int *)a; }

int report(long wide, size_t count) { printf("%ld %zu %d\n", wide, count, ++calls); }

int jump(int A[], int n) {
    Visit *queue = malloc(sizeof(Visit) * n);
    int *sorted = calloc(n, sizeof *sorted);
    bool seen[n];
    memset(seen, 0, sizeof seen);
    memcpy(sorted, A, n * sizeof(int));
    sorted = realloc(sorted, (n + 1) * sizeof(int));
    qsort(sorted, n, sizeof(int), falling);
    report((long)INT_MAX + sorted[0], sizeof(long));
    free(sorted);

    int head = 0, tail = 0, far = 0;
    queue[tail++] = (Visit){0, 0};
    while (head < tail) {
        Visit next = queue[head++];
        if (next.at == n - 1) return next.hops;
        far = MAX(far, least(next.at + *(A + next.at), n - 1));
        for (register int to = next.at + 1; to <= far; to++)
            if (!seen[to]) seen[to] = true, queue[tail++] = (Visit){to, next.hops + 1};
    }
    return declaredLate(fmax(-1, -2) < 0);
}

int declaredLate(int value) { return -value; }
