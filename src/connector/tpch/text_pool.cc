#include "connector/tpch/text_pool.h"

#include <sys/mman.h>

#include "base/error.h"
#include "base/text.h"
#include "base/threads.h"
#include "connector/tpch/random.h"
#include "connector/tpch/vocabulary.h"

namespace kaon::tpch {
namespace {

constexpr uint32_t kProseSeed = 933588178;
/// More than the longest sentence and the excess of a fixed-width copy.
constexpr size_t kOverrun = 512;

/// Fixed width, so that copying one takes no branch.
struct Word {
  std::array<char, 31> text{};
  uint8_t size = 0;
};

/// A weighted list, with each entry repeated as often as its weight says.
class Lottery {
 public:
  explicit Lottery(std::string_view list, std::string_view suffix = "") {
    for (const std::string_view entry : split(list, ',')) {
      const std::vector<std::string_view> parts = split(entry, '*');
      const std::string text = fmt::format("{}{}", parts[0], suffix);
      Word word{.size = static_cast<uint8_t>(text.size())};
      KAON_CHECK(text.size() <= word.text.size());
      std::ranges::copy(text, word.text.begin());
      tickets_.insert(tickets_.end(), parts.size() > 1 ? std::stoul(std::string(parts[1])) : 1, word);
    }
    count_ = tickets_.size();
  }

  /// For so few tickets, integer arithmetic gives exactly what Random::between does.
  const Word& draw(Random& random) const { return tickets_[random.next() * count_ / Random::kModulus]; }

 private:
  std::vector<Word> tickets_;
  uint64_t count_;
};

class Grammar {
 public:
  Grammar() {
    words_['n'] = &nouns_;
    words_['v'] = &verbs_;
    words_['j'] = &adjectives_;
    words_['J'] = &adjectivesWithComma_;
    words_['d'] = &adverbs_;
    words_['x'] = &auxiliaries_;
  }

  /// Writes whole sentences from `out` until one reaches `end`, and returns where they stop.
  char* write(Random& shared, char* out, const char* end) const {
    Random random = shared;  // A local stays in a register although chars may alias anything.
    const auto put = [&out](const Word& word) {
      std::memcpy(out, &word, sizeof(Word));
      out += word.size;
    };
    while (out < end) {
      const Word& sentence = sentences_.draw(random);
      for (const char phrase : std::span(sentence.text.data(), sentence.size)) {
        if (phrase == 'P') put(prepositions_.draw(random));
        const Word& form = (phrase == 'V' ? verbPhrases_ : nounPhrases_).draw(random);
        for (const uint8_t kind : std::span(form.text.data(), form.size)) put(words_[kind]->draw(random));
      }
      --out;  // No space precedes the terminator.
      put(terminators_.draw(random));
    }
    shared = random;
    return out;
  }

 private:
  Lottery sentences_{vocabulary::kSentences};
  Lottery nounPhrases_{vocabulary::kNounPhrases};
  Lottery verbPhrases_{vocabulary::kVerbPhrases};
  Lottery nouns_{vocabulary::kNouns, " "};
  Lottery verbs_{vocabulary::kVerbs, " "};
  Lottery adjectives_{vocabulary::kAdjectives, " "};
  Lottery adjectivesWithComma_{vocabulary::kAdjectives, ", "};
  Lottery adverbs_{vocabulary::kAdverbs, " "};
  Lottery auxiliaries_{vocabulary::kAuxiliaries, " "};
  Lottery prepositions_{vocabulary::kPrepositions, " the "};
  Lottery terminators_{vocabulary::kTerminators, " "};
  std::array<const Lottery*, 128> words_{};
};

/// Page faults would otherwise take as long as the writing. It is only advice, so failure does not matter.
void preferHugePages(Buffer& buffer) {
  constexpr size_t kHugePage = 2 << 20;
  const size_t skipped = -reinterpret_cast<uintptr_t>(buffer.as()) % kHugePage;
  madvise(buffer.as() + skipped, (buffer.size() - skipped) / kHugePage * kHugePage, MADV_HUGEPAGE);
}

}  // namespace

TextPool& TextPool::shared() {
  static TextPool pool;
  return pool;
}

SignalPtr TextPool::prepare() {
  std::call_once(started_, [this] {
    const MemoryAccountPtr noAccount;
    const MemoryScope scope(noAccount);
    text_ = allocateBytes(kSize + kOverrun);
    preferHugePages(*text_);
    writer_ = std::jthread([this, grammar = std::make_unique<Grammar>()](const std::stop_token& stop) {
      constexpr int64_t kStep = 1 << 20;
      nameThisThread("tpch-text");
      Random random(kProseSeed);
      char* out = text_->as();
      for (int64_t goal = kStep; goal <= kSize; goal += kStep) {
        if (stop.stop_requested()) return;
        out = grammar->write(random, out, text_->as() + goal);
      }
      ready_->fire();
    });
  });
  return ready_;
}

}  // namespace kaon::tpch
