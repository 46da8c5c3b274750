#include "storage/parquet/nested_reader.h"

#include "data/block_ops.h"
#include "storage/parquet/decode/conversion.h"
#include "storage/parquet/decode/value_decoder.h"

namespace kaon::parquet {
namespace {

constexpr const char* kLevelsDisagree = "the levels of a nested column contradict each other";

struct Levels {
  uint8_t definition = 0;
  uint8_t repetition = 0;

  static Levels of(const Field& field) { return {field.definitionLevel, field.repetitionLevel}; }
  /// Whether a leaf's entry with these levels starts an element of the repeated field with the others. Rows are the
  /// elements of a field with the levels zero.
  bool startsElementOf(Levels repeated) const {
    return definition >= repeated.definition && repetition <= repeated.repetition;
  }
};

/// Collects the levels and values of a leaf for some rows. Only levels tell where rows start, so no page is skipped.
class LeafReader {
 public:
  LeafReader(FileInput& input, const RowGroup& group, const Field& leaf, TypeRef type)
      : leaf_(leaf),
        conversion_(leaf, type),
        pages_(input, leaf, group.chunks[*leaf.leaf]),
        values_(pages_, leaf, group.chunks[*leaf.leaf]) {}

  void collect(int64_t firstRow, Selection rows) {
    levels_.clear();
    uint32_t found = 0;
    bool wanted = false;
    for (; entry_ < definitions_.size() || nextPage(); ++entry_) {
      const Levels levels{static_cast<uint8_t>(definitions_[entry_]), static_cast<uint8_t>(repetitions_[entry_])};
      if (levels.repetition == 0) {
        if (found == rows.size()) break;
        wanted = nextRow_++ == firstRow + rows[found];
        found += wanted ? 1 : 0;
      }
      const bool hasValue = levels.definition == leaf_.definitionLevel;
      if (wanted) levels_.push(levels);
      if (wanted && hasValue) picks_.push(value_);
      value_ += hasValue ? 1 : 0;
    }
    require(found == rows.size(), "a column has fewer rows than its row group");
    takePicks();
  }

  const ChargedVector<Levels>& levels() const { return levels_; }
  BlockPtr finish(uint32_t size, BufferPtr validity) {
    return conversion_.apply(values_.finish(size, std::move(validity)));
  }

 private:
  void takePicks() {
    require(levels_.size() <= INT32_MAX, "a batch of rows has too many nested values");
    values_.reserve(levels_.size());
    if (!picks_.empty()) values_.append({Selection::of(picks_.data(), picks_.size())});
    picks_.clear();
  }

  static void decodeLevels(std::string_view bytes, uint8_t highest, uint32_t count, ChargedVector<uint32_t>& out) {
    out.assign(count, 0);
    if (highest > 0) RunDecoder(bytes, std::bit_width(highest)).read({Selection::all(count)}, out.data());
    require(std::ranges::max(out) <= highest, "a level is out of range");
  }

  bool nextPage() {
    takePicks();
    const std::optional<PageHeader> page = pages_.nextDataPage();
    if (!page) return false;
    const PageBody body = values_.load(*page);
    decodeLevels(body.definitionLevels, leaf_.definitionLevel, page->values, definitions_);
    decodeLevels(body.repetitionLevels, leaf_.repetitionLevel, page->values, repetitions_);
    values_.startPage(*page, body.values, std::ranges::count(definitions_, leaf_.definitionLevel));
    entry_ = 0;
    value_ = 0;
    return true;
  }

  const Field& leaf_;
  Conversion conversion_;
  PageReader pages_;
  ValueDecoder values_;
  int64_t nextRow_ = 0;

  // Of the page.
  ChargedVector<uint32_t> definitions_;
  ChargedVector<uint32_t> repetitions_;
  uint32_t entry_ = 0;
  uint32_t value_ = 0;
  ChargedVector<uint32_t> picks_;

  ChargedVector<Levels> levels_;
};

/// A part of the column's type, and where it is in the file.
struct Node {
  TypeRef type = nullptr;
  /// Its own leaf or any below it, whose levels give its nulls and sizes. Null if there is none: then so are its
  /// values.
  LeafReader* guide = nullptr;
  /// The definition level of a value that is not null.
  uint8_t present = 0;
  /// Those of an array's or map's repeated field.
  Levels entries;
  std::vector<Node> children;
};

/// Whether the repeated field of a list is itself the element, as in the lists of old writers, or wraps it.
bool isElement(const Field& repeated, const Field& list) {
  return repeated.children.size() != 1 || repeated.children[0].repetition == Repetition::kRepeated ||
         repeated.name == "array" || repeated.name == list.name + "_tuple";
}

class NestedColumnReader final : public ColumnReader {
 public:
  NestedColumnReader(FileInput& input, const RowGroup& group, const Field& field, TypeRef type)
      : input_(input), group_(group), root_(bind(&field, type)) {}

  BlockPtr read(int64_t firstRow, Selection rows) override {
    for (LeafReader& leaf : leaves_) leaf.collect(firstRow, rows);
    return assemble(root_, Levels{}, rows.size());
  }

 private:
  /// With `asElement`, the field's repetition belongs to the array around it.
  Node bind(const Field* field, TypeRef type, bool asElement = false) {
    Node node{.type = type};
    if (field == nullptr) return node;
    node.present = field->definitionLevel;
    if (field->repetition == Repetition::kRepeated && !asElement) {
      if (!type->is(TypeKind::kArray)) refuseType(*field, type);
      --node.present;
      node.entries = Levels::of(*field);
      node.children.push_back(bind(field, type->children[0], true));
    } else if (!type->isNested()) {
      // A column of Parquet's null type still has levels, and they are all that is read of it.
      const bool isNullType = field->leaf && field->annotation == Annotation::kAlwaysNull;
      node.guide = &leaves_.emplace_back(input_, group_, *field, isNullType ? integerType() : type);
      if (isNullType) node.present = UINT8_MAX;
    } else if (type->is(TypeKind::kRow)) {
      if (field->leaf || field->annotation != Annotation::kNone) refuseType(*field, type);
      for (size_t i = 0; i < type->children.size(); ++i) {
        node.children.push_back(bind(field->findChild(type->fieldNames[i]), type->children[i]));
      }
    } else {
      bindEntries(*field, node);
    }
    for (const Node& child : node.children) node.guide = node.guide != nullptr ? node.guide : child.guide;
    return node;
  }

  void bindEntries(const Field& field, Node& node) {
    if (field.children.size() != 1 || field.children[0].repetition != Repetition::kRepeated)
      refuseType(field, node.type);
    const Field& repeated = field.children[0];
    node.entries = Levels::of(repeated);
    if (node.type->is(TypeKind::kArray)) {
      const bool itself = isElement(repeated, field);
      node.children.push_back(bind(itself ? &repeated : repeated.children.data(), node.type->children[0], itself));
      return;
    }
    if (repeated.children.empty() || repeated.children.size() > 2) refuseType(field, node.type);
    for (size_t i = 0; i < 2; ++i) {
      node.children.push_back(
          bind(i < repeated.children.size() ? &repeated.children[i] : nullptr, node.type->children[i]));
    }
  }

  /// The node's `size` values: one for each element of the repeated field around it, which has the levels `outer`.
  static BlockPtr assemble(const Node& node, Levels outer, uint32_t size) {
    const TypeRef type = node.type;
    const auto nulls = [&] { return canonical(constantBlock(type, Value::null(), size), type); };
    if (node.guide == nullptr) return nulls();

    const bool hasEntries = type->is(TypeKind::kArray) || type->is(TypeKind::kMap);
    BufferPtr validity = bits::filled(size, false);
    ChargedVector<EntryRange> ranges(hasEntries ? size : 0);
    uint32_t count = 0;
    uint32_t entries = 0;
    for (const Levels levels : node.guide->levels()) {
      if (levels.startsElementOf(outer)) {
        require(count < size, kLevelsDisagree);
        if (levels.definition >= node.present) bits::set(validity->as<uint64_t>(), count);
        if (hasEntries) ranges[count] = {entries, 0};
        ++count;
      }
      if (hasEntries && levels.startsElementOf(node.entries)) {
        require(count > 0, kLevelsDisagree);
        ++ranges[count - 1].size;
        ++entries;
      }
    }
    require(count == size, kLevelsDisagree);
    if (node.present == UINT8_MAX) return nulls();
    if (!type->isNested()) return canonical(node.guide->finish(size, std::move(validity)), type);

    std::vector<BlockPtr> children;
    for (const Node& child : node.children) {
      children.push_back(hasEntries ? assemble(child, node.entries, entries) : assemble(child, outer, size));
    }
    if (type->is(TypeKind::kMap) && children[0]->mayHaveNulls()) {
      require(bits::count(children[0]->validity(), entries) == entries, "a map has a null key");
    }
    if (bits::count(validity->as<uint64_t>(), size) == size) validity = nullptr;
    return Block::nested(type->physical, size, hasEntries ? ranges.buffer() : nullptr, std::move(validity),
                         std::move(children));
  }

  FileInput& input_;
  const RowGroup& group_;
  std::deque<LeafReader> leaves_;
  const Node root_;
};

}  // namespace

std::unique_ptr<ColumnReader> openNestedColumn(FileInput& input, const RowGroup& group, const Field& field,
                                               TypeRef type) {
  return std::make_unique<NestedColumnReader>(input, group, field, type);
}

}  // namespace kaon::parquet
