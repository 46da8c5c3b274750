#include "connector/tpch/columns.h"

#include "base/text.h"
#include "connector/tpch/text_pool.h"
#include "data/block_builder.h"

namespace kaon::tpch {
namespace {

template <typename T>
BufferPtr bufferOf(const Numbers& numbers) {
  BufferPtr buffer = allocate<T>(numbers.size());
  std::ranges::transform(numbers, buffer->as<T>(), [](int64_t number) { return static_cast<T>(number); });
  return buffer;
}

}  // namespace

Choices::Choices(const std::vector<std::string>& texts) {
  const MemoryAccountPtr noAccount;
  const MemoryScope scope(noAccount);
  BlockBuilder builder(varcharType());
  for (const std::string& text : texts) builder.appendString(text);
  block_ = builder.build();
}

Choices Choices::of(std::initializer_list<std::string_view> lists) {
  std::vector<std::string> texts = {""};
  for (const std::string_view list : lists) {
    for (const std::string& start : std::exchange(texts, {})) {
      for (const std::string_view word : split(list, ',')) {
        texts.push_back(fmt::format("{}{}{}", start, start.empty() ? "" : " ", word));
      }
    }
  }
  return Choices(texts);
}

TypeRef moneyType() { return decimalType(12, 2); }

Column numberColumn(std::string_view name, TypeRef type, Extent extent, NumberSource source) {
  const int64_t distinct = extent.distinct != 0 ? extent.distinct : extent.high - extent.low + 1;
  return {name,
          type,
          {.distinctValues = distinct, .min = Value::integer(extent.low), .max = Value::integer(extent.high)},
          [physical = type->physical, source = std::move(source)](const Rows& rows) {
            const Numbers numbers = source(rows);
            return Block::flat(physical, rows.size(),
                               physical == Physical::kInt32 ? bufferOf<int32_t>(numbers) : bufferOf<int64_t>(numbers));
          }};
}

Column uniformColumn(std::string_view name, TypeRef type, Stream stream, int64_t low, int64_t high) {
  return numberColumn(name, type, {low, high}, [=](const Rows& rows) { return rows.draw(stream, low, high); });
}

Column choiceColumn(std::string_view name, int32_t length, const Choices& choices, NumberSource indices) {
  double bytes = 0;
  for (int64_t i = 0; i < choices.size(); ++i) bytes += static_cast<double>(choices[i].size());
  return {name,
          varcharType(length),
          {.distinctValues = choices.size(), .averageSize = bytes / static_cast<double>(choices.size())},
          [&choices, indices = std::move(indices)](const Rows& rows) {
            return Block::dictionary(choices.block(), bufferOf<uint32_t>(indices(rows)), rows.size());
          }};
}

Column choiceColumn(std::string_view name, int32_t length, const Choices& choices, Stream stream) {
  return choiceColumn(name, length, choices,
                      [stream, last = choices.size() - 1](const Rows& rows) { return rows.draw(stream, 0, last); });
}

Column labelColumn(std::string_view name, int32_t length, std::string_view prefix, int64_t count,
                   NumberSource numbers) {
  static constexpr size_t kDigits = 9;
  return {name,
          varcharType(length),
          {.distinctValues = count, .averageSize = prefix.size() + kDigits},
          [prefix, numbers = std::move(numbers)](const Rows& rows) {
            BlockBuilder builder(varcharType());
            std::string label(prefix);
            for (const int64_t number : numbers(rows)) {
              const fmt::format_int digits(number);
              label.resize(prefix.size());
              label.append(kDigits - std::min(kDigits, digits.size()), '0').append(digits.data(), digits.size());
              builder.appendString(label);
            }
            return builder.build();
          }};
}

Column textColumn(std::string_view name, int32_t length, double averageSize,
                  std::function<BlockPtr(const Rows&)> source) {
  return {name, varcharType(length), {.averageSize = averageSize}, std::move(source)};
}

Column commentColumn(int32_t length, uint32_t seed, int32_t averageSize, uint32_t rowsPerEntity) {
  const Stream stream{.seed = seed, .drawsPerRow = 2, .rowsPerEntity = rowsPerEntity};
  const int64_t shortest = averageSize * 2 / 5;
  const int64_t longest = averageSize * 8 / 5;
  Column column = textColumn("comment", length, averageSize, [=](const Rows& rows) {
    const BufferPtr& pool = TextPool::shared().text();
    // All the cache misses are started before the first is waited for.
    std::vector<std::string_view> excerpts(rows.size());
    rows.forEach(stream, [&](size_t i, Random random) {
      const char* start = pool->as() + random.between(0, TextPool::kSize - longest);
      __builtin_prefetch(start);
      excerpts[i] = {start, static_cast<size_t>(random.between(shortest, longest))};
    });
    BufferPtr views = allocate<StringView>(rows.size());
    std::ranges::transform(excerpts, views->as<StringView>(), [](std::string_view excerpt) {
      return StringView::fromPadded(excerpt.data(), static_cast<uint32_t>(excerpt.size()));
    });
    return Block::flat(Physical::kString, rows.size(), std::move(views), nullptr, pool);
  });
  column.readsTextPool = true;
  return column;
}

}  // namespace kaon::tpch
