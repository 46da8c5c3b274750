#pragma once

#include "function/adapter/object_accumulator.h"
#include "function/registry.h"

/// What every sketch type has. A value of such a type is what the sketch's save() wrote.
namespace kaon {

/// The state of an aggregate that returns its sketch.
template <typename Sketch>
struct SketchState : Sketch {
  void result(BlockBuilder& out) { appendSaved(out, *this); }
};

template <typename Sketch>
struct SketchUnion : SketchState<Sketch> {
  void add(std::string_view bytes) { absorbSaved(*this, bytes); }
};

template <typename Sketch>
std::string_view validatedSketch(std::string_view bytes) {
  Sketch sketch;
  absorbSaved(sketch, bytes);
  return bytes;
}

inline std::string_view sketchBytes(std::string_view bytes) noexcept { return bytes; }

/// The casts to and from varbinary, and the aggregate that merges.
template <typename Sketch>
void registerSketchType(FunctionRegistry& registry, std::string_view type, std::string_view mergeName = "merge") {
  registry.scalar<sketchBytes>(fmt::format("$cast({}) -> varbinary", type));
  registry.scalar<validatedSketch<Sketch>>(fmt::format("$cast(varbinary) -> {}", type));
  registry.accumulator<ObjectAccumulator<SketchUnion<Sketch>>>(fmt::format("{0}({1}) -> {1}", mergeName, type),
                                                               "One sketch of all that the sketches have seen");
}

}  // namespace kaon
