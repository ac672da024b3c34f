export function isStackOverflow(error: unknown): boolean {
  return (
    error instanceof Error && /call stack|too much recursion|stack overflow/i.test(error.message)
  );
}
