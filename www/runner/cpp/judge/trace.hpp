// The describers for C++. `trace.h` says what one is.
#include "trace.h"

namespace jump_trace {
// In the order of `KINDS` in `stepping/values.ts`.
enum Kind { LIST, QUEUE, HEAP, SET, MAP };

template <class T> void describe(const T &value);
template <class T> void describeAt(const void *address) { describe(*(const T *)address); }

template <class T> constexpr bool isMap = requires { typename T::mapped_type; };
template <class T> constexpr bool isKeyed = requires { typename T::key_type; };
template <class T> constexpr bool isAdapter = requires { typename T::container_type; };

template <class T> void list(const void *address, double key, bool isAll) {
  const T &items = *(const T *)address;
  if (isAll) {
    for (const auto &item : items)
      if constexpr (isMap<T>)
        describe(item.first), describe(item.second);
      else
        describe(item);
  } else if constexpr (!isKeyed<T>) {
    if (key >= 0 && key < items.size()) describe(*std::next(items.begin(), key));
  } else if constexpr (std::is_arithmetic_v<typename T::key_type>) {
    auto found = items.find(key);
    if (found == items.end()) return;
    if constexpr (isMap<T>)
      describe(found->second);
    else
      jump_is_boolean(true);
  }
}

template <class T> void describeContainer(const T &items, Kind kind) {
  jump_is_container(&items, kind, items.size(), list<T>);
}

template <class T> void describeNumber(const T &value) {
  if constexpr (std::is_same_v<T, bool>)
    jump_is_boolean(*(const unsigned char *)&value);
  else if constexpr (std::is_same_v<T, char>)
    jump_is_character(value);
  else if constexpr (std::is_integral_v<T> && sizeof(T) == 8)
    jump_is_wide(value, std::is_signed_v<T>);
  else
    jump_is_number((double)value);
}

template <class T> void describe(const T &value) {
  using Element = std::remove_cv_t<std::remove_pointer_t<T>>;
  if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    describeNumber(value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    jump_is_text(value.data(), value.size());
  } else if constexpr (std::is_bounded_array_v<T>) {
    using Item = std::remove_extent_t<T>;
    jump_is_array(value, std::extent_v<T>, sizeof(Item), describeAt<Item>);
  } else if constexpr (std::is_pointer_v<T> && std::is_scalar_v<Element>) {
    jump_is_array(value, JUMP_UNKNOWN_LENGTH, sizeof(Element), describeAt<Element>);
  } else if constexpr (isAdapter<T> && requires { value.c; }) {
    constexpr bool isHeap = requires { value.comp; }, isQueue = requires { value.front(); };
    describeContainer(value.c, isHeap ? HEAP : isQueue ? QUEUE : LIST);
  } else if constexpr (isKeyed<T>) {
    // A key that is there twice would be shown once.
    if constexpr (requires(T items) { items.insert(*items.begin()).second; })
      describeContainer(value, isMap<T> ? MAP : SET);
    else
      jump_is_opaque();
  } else if constexpr (requires { typename T::const_reference; value.size(); value.begin(); }) {
    describeContainer(value, LIST);
  } else if constexpr (requires { std::tuple_size<T>::value; }) {
    std::apply([](const auto &...parts) { (describe(parts), ...); }, value);
    jump_is_tuple(std::tuple_size_v<T>);
  } else if constexpr (std::is_same_v<T, std::vector<bool>::reference> ||
                       std::is_same_v<T, std::vector<bool>::const_reference>) {
    jump_is_boolean(bool(value));
  } else {
    jump_is_opaque();
  }
}

template <class T> T &&key(int subscript, T &&key) {
  if constexpr (std::is_arithmetic_v<std::decay_t<T>>) jump_key(subscript, key);
  return std::forward<T>(key);
}
} // namespace jump_trace

#define JUMP_DESCRIBER(value) jump_trace::describeAt<std::remove_cvref_t<decltype((value))>>
#define JUMP_KEY(subscript, ...) jump_trace::key(subscript, (__VA_ARGS__))
