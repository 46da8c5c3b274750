#include "function/regexp/java_syntax.h"

#include <unicode/uchar.h>
#include <unicode/uniset.h>

#include "base/error.h"
#include "base/text.h"

namespace kaon {
namespace {

/// The members of a character class for a property that PCRE2 does not know by this name, or else nothing.
std::string membersOfProperty(std::string_view name) {
  static const std::map<std::string, std::string_view> kClasses{{"alpha", "\\p{Alphabetic}"},
                                                                {"lower", "\\p{Lowercase}"},
                                                                {"upper", "\\p{Uppercase}"},
                                                                {"digit", "\\p{Nd}"},
                                                                {"alnum", "\\p{Alphabetic}\\p{Nd}"},
                                                                {"punct", "\\p{P}"},
                                                                {"space", "\\p{White_Space}"},
                                                                {"blank", "\\t\\p{Zs}"},
                                                                {"cntrl", "\\p{Cc}"},
                                                                {"graph", "[:graph:]"},
                                                                {"print", "[:print:]"},
                                                                {"xdigit", "0-9A-Fa-f"},
                                                                {"word", "[:word:]"},
                                                                {"javalowercase", "\\p{Lowercase}"},
                                                                {"javauppercase", "\\p{Uppercase}"},
                                                                {"javawhitespace", "\\p{White_Space}"},
                                                                {"javamirrored", "\\p{Bidi_Mirrored}"}};
  if (const auto known = kClasses.find(toLowerAscii(name)); known != kClasses.end()) return std::string(known->second);
  if (!name.starts_with("In")) return {};
  const int32_t block = u_getPropertyValueEnum(UCHAR_BLOCK, std::string(name.substr(2)).c_str());
  if (block <= 0) return {};
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeSet members;
  members.applyIntPropertyValue(UCHAR_BLOCK, block, status);
  KAON_CHECK(U_SUCCESS(status));
  return fmt::format("\\x{{{:x}}}-\\x{{{:x}}}", members.getRangeStart(0), members.getRangeEnd(0));
}

class Translator {
 public:
  explicit Translator(std::string_view pattern) : rest_(pattern) {}

  std::string run() {
    while (!rest_.empty()) {
      if (rest_.size() > 1 && rest_[0] == '\\') {
        escape();
      } else if (classDepth_ > 0) {
        classMember();
      } else if (rest_[0] == '[') {
        openClass();
      } else if (rest_[0] == '(') {
        openGroup();
      } else if (rest_[0] == '#' && allowsComments_) {
        copy(sizeThrough("\n"));
      } else {
        // PCRE2 would read {,n} as a quantifier.
        if (rest_.starts_with("{,")) out_ += '\\';
        copy(1);
      }
    }
    return out_;
  }

 private:
  std::string_view take(size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    return taken;
  }
  void copy(size_t size) { out_ += take(size); }
  size_t sizeThrough(std::string_view end) const { return std::min(rest_.find(end), rest_.size()) + end.size(); }

  void openGroup() {
    const std::string_view flags =
        rest_.starts_with("(?") ? rest_.substr(2, rest_.find_first_not_of("imsx-", 2) - 2) : "";
    if (flags.contains('x')) allowsComments_ = flags.find('x') < flags.find('-');
    // PCRE2 would give these a meaning of its own.
    if (rest_.starts_with("(*") || (rest_.starts_with("(?") && rest_.substr(2 + flags.size()).starts_with('U'))) {
      throwError(ErrorCode::kInvalidFunctionArgument, "Invalid regular expression: unknown group option");
    }
    copy(rest_.starts_with("(?#") ? sizeThrough(")") : 1);
  }

  void openClass() {
    ++classDepth_;
    copy(rest_.starts_with("[^") ? 2 : 1);
    if (rest_.starts_with(']') || rest_.starts_with(':') || rest_.starts_with('.') || rest_.starts_with('=')) {
      (out_ += '\\') += take(1);
    }
  }

  void classMember() {
    if (rest_.starts_with("[:") && rest_.contains(":]")) {
      copy(sizeThrough(":]"));
      return endSet();
    }
    if (rest_[0] == '[') return openClass();
    if (rest_[0] == ']') --classDepth_;
    // Doubled, these would be operators.
    if (rest_[0] == '|' || rest_[0] == '~' || (rest_[0] == '-' && out_.ends_with('-'))) out_ += '\\';
    copy(1);
  }

  /// A hyphen after a set of characters starts no range.
  void endSet() {
    if (classDepth_ > 0 && rest_.starts_with('-')) (out_ += '\\') += take(1);
  }

  void addSet(std::string_view members, bool negated) {
    out_ += classDepth_ > 0 && !negated ? members : fmt::format("[{}{}]", negated ? "^" : "", members);
    endSet();
  }

  void property() {
    const std::string_view text = take(rest_.substr(2).starts_with('{') ? sizeThrough("}") : 3);
    const std::string members = text.size() > 4 ? membersOfProperty(text.substr(3, text.size() - 4)) : "";
    if (!members.empty()) return addSet(members, text[1] == 'P');
    out_ += text;
    endSet();
  }

  void escape() {
    const char letter = rest_[1];
    if (letter == 'Q') return copy(sizeThrough("\\E"));
    if (letter == 'p' || letter == 'P') return property();
    take(2);
    if (letter == 'w' || letter == 'W') {
      // Only ASCII, although \b knows all letters.
      addSet("0-9A-Za-z_", letter == 'W');
    } else if (letter == 'u') {
      out_ += fmt::format("\\x{{{}}}", take(4));
    } else if (letter == 'v') {
      out_ += "\\x0b";
    } else if (std::string_view("CFHIJKLMNORTUVXYghijlmoqy").contains(letter)) {
      // No escapes in Trino, which reads them as the letters.
      out_ += letter;
    } else {
      (out_ += '\\') += letter;
      if (std::string_view("dDsS").contains(letter)) endSet();
    }
  }

  std::string_view rest_;
  std::string out_;
  int classDepth_ = 0;
  bool allowsComments_ = false;
};

}  // namespace

std::string javaPatternToPcre(std::string_view pattern) { return Translator(pattern).run(); }

}  // namespace kaon
