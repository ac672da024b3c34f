/** Tells C, C++ and Java apart by their look alone, since a parser for each is a download. */

const COMMENTS = /\/\*[^]*?\*\/|\/\/.*/g;
/** The head of a function whose result and first parameter have their types in front. */
const TYPED_FUNCTION =
  /\b(int|long|bool|boolean|Integer|Boolean|auto|void)\s+[\w:]+\s*\(\s*[\w:]+[\s<[*&]+[^()]*\)/;
const JAVA =
  /\b(public|private|protected)\s+(static|final|class|int|boolean|void)\b|\bboolean\s+\w+\s*\(|\w\[\]\s*\w|\bimport\s+java|\bMath\.m|\.length\b(?!\s*\()/;
const C_SHARP = /\busing\s+System\b|\b(bool|int)\s+(Can)?Jump\s*\(\s*int\[\]/;
const C_FAMILY = /^\s*#\s*(include|define)\b|\bpublic\s*:|\bvector\s*</m;
const ONLY_CPP =
  /\b(class|template|namespace|auto|new|cout|cin)\b|::|\bvector\s*<|<iostream>|stdc\+\+/;
/** C++ wants a cast here. */
const ONLY_C = /=\s*(m|c|re)alloc\s*\(/;

export function signsOf(code: string): Record<"java" | "cpp" | "c", boolean> {
  const bare = code.replace(COMMENTS, "");
  const isTyped = TYPED_FUNCTION.test(bare) && !C_SHARP.test(bare);
  const java = isTyped && JAVA.test(bare) && !C_FAMILY.test(bare);
  const isFamily = isTyped && !java;
  const c = isFamily && !ONLY_CPP.test(bare);
  return { java, c, cpp: isFamily && !(c && ONLY_C.test(bare)) };
}
