#include "function/registry.h"

/// word_stem for English, by the published rules of Porter's second algorithm.
namespace kaon {
namespace {

struct Rule {
  std::string_view suffix;
  std::string_view replacement = {};
};

class EnglishStemmer {
 public:
  explicit EnglishStemmer(std::string_view word) : word_(word) {}

  std::string stem() {
    static const std::map<std::string_view, std::string_view> kIrregular{
        {"skis", "ski"},      {"skies", "sky"},    {"dying", "die"},  {"lying", "lie"},   {"tying", "tie"},
        {"idly", "idl"},      {"gently", "gentl"}, {"ugly", "ugli"},  {"early", "earli"}, {"only", "onli"},
        {"singly", "singl"},  {"sky", "sky"},      {"news", "news"},  {"howe", "howe"},   {"atlas", "atlas"},
        {"cosmos", "cosmos"}, {"bias", "bias"},    {"andes", "andes"}};
    static const std::set<std::string_view> kNoVerbs{"inning",  "outing",  "canning", "herring",
                                                     "earring", "proceed", "exceed",  "succeed"};
    if (const auto irregular = kIrregular.find(word_); irregular != kIrregular.end())
      return std::string(irregular->second);
    if (word_.size() < 3) return word_;
    if (word_[0] == '\'') word_.erase(0, 1);
    markConsonantYs();
    findRegions();
    dropPlural();
    if (!kNoVerbs.contains(word_)) {
      dropTense();
      if (word_.size() > 2 && (word_.back() == 'y' || word_.back() == kConsonantY) && !isVowel(word_.size() - 2))
        word_.back() = 'i';
      shortenDerivation();
      shortenAdjective();
      dropDerivation();
      dropFinalLetter();
    }
    if (markedYs_) std::ranges::replace(word_, kConsonantY, 'y');
    return word_;
  }

 private:
  static constexpr char kConsonantY = 'Y';

  bool isVowel(size_t at) const { return std::string_view("aeiouy").contains(word_[at]); }
  bool hasVowelBefore(size_t end) const { return word_.find_first_of("aeiouy") < end; }
  size_t startOf(const Rule& rule) const { return word_.size() - rule.suffix.size(); }
  bool follows(const Rule& rule, std::string_view letters) const {
    return startOf(rule) > 0 && letters.contains(word_[startOf(rule) - 1]);
  }
  void apply(const Rule& rule) { word_.replace(startOf(rule), rule.suffix.size(), rule.replacement); }

  /// Only the longest suffix counts, even if its condition fails.
  std::optional<Rule> longest(std::initializer_list<Rule> rules) const {
    std::optional<Rule> best;
    for (const Rule& rule : rules) {
      if (word_.ends_with(rule.suffix) && (!best || rule.suffix.size() > best->suffix.size())) best = rule;
    }
    return best;
  }

  bool isShortSyllableBefore(size_t end) const {
    if (end < 2 || isVowel(end - 1) || !isVowel(end - 2)) return false;
    return end == 2 || (!isVowel(end - 3) && !std::string_view("wxY").contains(word_[end - 1]));
  }

  void markConsonantYs() {
    for (size_t i = 0; i < word_.size(); ++i) {
      if (word_[i] != 'y' || (i > 0 && !isVowel(i - 1))) continue;
      word_[i] = kConsonantY;
      markedYs_ = true;
    }
  }

  /// A region starts after the first consonant that follows a vowel.
  size_t regionAfter(size_t start) const {
    for (size_t i = start + 1; i < word_.size(); ++i) {
      if (isVowel(i - 1) && !isVowel(i)) return i + 1;
    }
    return word_.size();
  }

  void findRegions() {
    firstRegion_ = regionAfter(0);
    for (const std::string_view prefix : {"gener", "commun", "arsen"}) {
      if (word_.starts_with(prefix)) firstRegion_ = prefix.size();
    }
    secondRegion_ = regionAfter(firstRegion_);
  }

  void dropPlural() {
    if (const auto possessive = longest({{"'"}, {"'s"}, {"'s'"}})) apply(*possessive);
    const std::string_view ie = word_.size() > 4 ? "i" : "ie";
    const auto rule = longest({{"sses", "ss"}, {"ied", ie}, {"ies", ie}, {"us", "us"}, {"ss", "ss"}, {"s"}});
    if (rule && (rule->suffix != "s" || (word_.size() > 2 && hasVowelBefore(word_.size() - 2)))) apply(*rule);
  }

  void dropTense() {
    const auto rule = longest({{"eed", "ee"}, {"eedly", "ee"}, {"ed"}, {"edly"}, {"ing"}, {"ingly"}});
    if (!rule || !(rule->replacement.empty() ? hasVowelBefore(startOf(*rule)) : startOf(*rule) >= firstRegion_)) return;
    apply(*rule);
    if (!rule->replacement.empty()) return;
    if (longest({{"bb"}, {"dd"}, {"ff"}, {"gg"}, {"mm"}, {"nn"}, {"pp"}, {"rr"}, {"tt"}})) {
      word_.pop_back();
    } else if (longest({{"at"}, {"bl"}, {"iz"}}) ||
               (word_.size() == firstRegion_ && isShortSyllableBefore(word_.size()))) {
      word_ += 'e';
    }
  }

  void shortenDerivation() {
    const auto rule = longest({{"tional", "tion"}, {"enci", "ence"},   {"anci", "ance"},   {"abli", "able"},
                               {"entli", "ent"},   {"izer", "ize"},    {"ization", "ize"}, {"ational", "ate"},
                               {"ation", "ate"},   {"ator", "ate"},    {"alism", "al"},    {"aliti", "al"},
                               {"alli", "al"},     {"fulness", "ful"}, {"ousli", "ous"},   {"ousness", "ous"},
                               {"iveness", "ive"}, {"iviti", "ive"},   {"biliti", "ble"},  {"bli", "ble"},
                               {"ogi", "og"},      {"fulli", "ful"},   {"lessli", "less"}, {"li"}});
    if (!rule || startOf(*rule) < firstRegion_) return;
    if ((rule->suffix == "ogi" && !follows(*rule, "l")) || (rule->suffix == "li" && !follows(*rule, "cdeghkmnrt")))
      return;
    apply(*rule);
  }

  void shortenAdjective() {
    const auto rule = longest({{"tional", "tion"},
                               {"ational", "ate"},
                               {"alize", "al"},
                               {"icate", "ic"},
                               {"iciti", "ic"},
                               {"ical", "ic"},
                               {"ful"},
                               {"ness"},
                               {"ative"}});
    if (rule && startOf(*rule) >= (rule->suffix == "ative" ? secondRegion_ : firstRegion_)) apply(*rule);
  }

  void dropDerivation() {
    const auto rule = longest({{"al"},
                               {"ance"},
                               {"ence"},
                               {"er"},
                               {"ic"},
                               {"able"},
                               {"ible"},
                               {"ant"},
                               {"ement"},
                               {"ment"},
                               {"ent"},
                               {"ism"},
                               {"ate"},
                               {"iti"},
                               {"ous"},
                               {"ive"},
                               {"ize"},
                               {"ion"}});
    if (rule && startOf(*rule) >= secondRegion_ && (rule->suffix != "ion" || follows(*rule, "st"))) apply(*rule);
  }

  void dropFinalLetter() {
    const size_t last = word_.size() - 1;
    const bool silentE =
        word_.ends_with('e') && (last >= secondRegion_ || (last >= firstRegion_ && !isShortSyllableBefore(last)));
    if (silentE || (word_.ends_with("ll") && last >= secondRegion_)) word_.pop_back();
  }

  std::string word_;
  size_t firstRegion_ = 0;
  size_t secondRegion_ = 0;
  bool markedYs_ = false;
};

Checked<std::string> wordStem(std::string_view word, Variadic<std::string_view> language) {
  if (language.size() == 0 || language[0] == "en") return EnglishStemmer(word).stem();
  return fail(ErrorCode::kNotSupported, "word_stem supports only the language 'en', not '{}'", language[0]);
}

}  // namespace

void registerWordStem(FunctionRegistry& registry) {
  constexpr std::string_view kStem = "An English word without its endings";
  registry.scalar<wordStem>("word_stem(varchar(x)) -> varchar(x)", kStem);
  registry.scalar<wordStem>("word_stem(varchar(x), varchar(2)) -> varchar(x)", kStem);
}

}  // namespace kaon
