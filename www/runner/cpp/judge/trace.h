// What traced C and C++ call. A value is never sent, but its address is, with a describer: a function
// that the sandbox calls whenever it wants that value, and that answers with one `jump_is_` call.
typedef void (*jump_describer)(const void *address);
// Describes the item that has this key, if there is one, or else all of them.
typedef void (*jump_lister)(const void *address, double key, bool isAll);

#define JUMP_HOOK(name) __attribute__((import_module("trace"), import_name(#name)))

JUMP_HOOK(enter) void jump_enter(int function);
JUMP_HOOK(step) void jump_step(int site);
JUMP_HOOK(test) bool jump_test(int site, bool holds, bool isBoolean);
JUMP_HOOK(leave) void jump_leave(int site, const void *address, jump_describer describer);
JUMP_HOOK(key) void jump_key(int subscript, double key);
// For an array, `describer` is that of an element, and a call of `jump_extent` comes first for each
// of its dimensions.
JUMP_HOOK(declare) void jump_declare(int variable, const void *address, jump_describer describer);
JUMP_HOOK(extent) void jump_extent(int length, int stride);

JUMP_HOOK(isBoolean) void jump_is_boolean(int byte);
JUMP_HOOK(isCharacter) void jump_is_character(int code);
JUMP_HOOK(isNumber) void jump_is_number(double number);
JUMP_HOOK(isWide) void jump_is_wide(long long bits, bool isSigned);
JUMP_HOOK(isText) void jump_is_text(const char *text, int length);
// Its parts have just been described.
JUMP_HOOK(isTuple) void jump_is_tuple(int count);
JUMP_HOOK(isArray) void jump_is_array(const void *first, int length, int stride, jump_describer);
JUMP_HOOK(isContainer) void jump_is_container(const void *address, int kind, int size, jump_lister);
JUMP_HOOK(isOpaque) void jump_is_opaque(void);

// The length of an array that is known only by a pointer to it.
#define JUMP_UNKNOWN_LENGTH (-1)

#define JUMP_DECLARE(variable, name, element)                                                      \
  jump_declare(variable, (const void *)&(name), JUMP_DESCRIBER(element))
#define JUMP_EXTENT(array) jump_extent(sizeof(array) / sizeof((array)[0]), sizeof((array)[0]))
#define JUMP_LEAVE(site, result) jump_leave(site, &(result), JUMP_DESCRIBER(result))
#define JUMP_TEST(site, ...)                                                                       \
  jump_test(site, (bool)(__VA_ARGS__), _Generic((__VA_ARGS__), bool: true, default: false))

#ifndef __cplusplus
#define JUMP_SCALARS(EACH)                                                                         \
  EACH(boolean, bool, jump_is_boolean(*(const unsigned char *)address))                            \
  EACH(character, char, jump_is_character(*value))                                                 \
  EACH(byte, unsigned char, jump_is_number(*value))                                                \
  EACH(half, short, jump_is_number(*value))                                                        \
  EACH(whole, int, jump_is_number(*value))                                                         \
  EACH(natural, unsigned, jump_is_number(*value))                                                  \
  EACH(wide, long long, jump_is_wide(*value, true))                                                \
  EACH(size, unsigned long long, jump_is_wide(*value, false))                                      \
  EACH(single, float, jump_is_number(*value))                                                      \
  EACH(real, double, jump_is_number(*value))

#define JUMP_DESCRIBERS(name, type, action)                                                        \
  static inline void jump_one_##name(const void *address) {                                        \
    const type *value = address;                                                                   \
    action;                                                                                        \
  }                                                                                                \
  static inline void jump_row_##name(const void *address) {                                        \
    jump_is_array(*(void **)address, JUMP_UNKNOWN_LENGTH, sizeof(type), jump_one_##name);          \
  }                                                                                                \
  static inline void jump_grid_##name(const void *address) {                                       \
    jump_is_array(*(void **)address, JUMP_UNKNOWN_LENGTH, sizeof(void *), jump_row_##name);        \
  }
JUMP_SCALARS(JUMP_DESCRIBERS)
static inline void jump_other(const void *address) { jump_is_opaque(); }

#define JUMP_CHOICES(name, type, action)                                                           \
  type: jump_one_##name, type *: jump_row_##name, const type *: jump_row_##name,                   \
  type **: jump_grid_##name,
#define JUMP_DESCRIBER(value) _Generic((value), JUMP_SCALARS(JUMP_CHOICES) default: jump_other)

#define JUMP_KEY(subscript, ...)                                                                   \
  ({                                                                                               \
    __auto_type jump_index = (__VA_ARGS__) + 0;                                                    \
    jump_key(subscript, jump_index);                                                               \
    jump_index;                                                                                    \
  })
#endif
