#include "base/text.h"
#include "data/scalar/color.h"
#include "data/value_text.h"
#include "function/adapter/invalid_argument.h"
#include "function/registry.h"
#include "function/text/text_buffer.h"

namespace kaon {
namespace {

constexpr std::string_view kReset = "\x1b[0m";
constexpr int32_t kRed = 0xff0000;
constexpr int32_t kGreen = 0x00ff00;

std::array<int32_t, 3> channelsOf(int32_t color) { return {color >> 16, (color >> 8) & 255, color & 255}; }

Checked<int32_t> fromChannels(int64_t red, int64_t green, int64_t blue) {
  if (((red | green | blue) & ~int64_t{255}) != 0)
    return invalidArgument("red, green and blue must be between 0 and 255");
  return (red << 16) | (green << 8) | blue;
}

Checked<int32_t> fromName(std::string_view name) {
  uint32_t digits = 0;
  if (name.size() == 4 && name[0] == '#' &&
      std::from_chars(name.begin() + 1, name.end(), digits, 16).ptr == name.end()) {
    return fromChannels((digits >> 8) * 17, ((digits >> 4) & 15) * 17, (digits & 15) * 17);
  }
  const auto* known = std::ranges::find(kTerminalColors, toLowerAscii(name));
  if (known != kTerminalColors.end()) return ~static_cast<int32_t>(known - kTerminalColors.begin());
  return fail(ErrorCode::kInvalidFunctionArgument, "Invalid color: '{}'", name);
}

/// The hue is a fraction of the color wheel.
struct Tone {
  float hue = 0;
  float saturation = 0;
  float brightness = 0;

  explicit Tone(int32_t color) {
    if (color < 0) throwError(ErrorCode::kInvalidFunctionArgument, "Only RGB colors can be blended");
    const auto [red, green, blue] = channelsOf(color);
    const auto [low, high] = std::minmax({red, green, blue});
    brightness = static_cast<float>(high) / 255;
    if (low == high) return;
    const auto range = static_cast<float>(high - low);
    saturation = range / high;
    hue = (high == red     ? (green - blue) / range
           : high == green ? 2 + ((blue - red) / range)
                           : 4 + ((red - green) / range)) /
          6;
    if (hue < 0) hue += 1;
  }
};

int32_t blend(double fraction, int32_t lowColor, int32_t highColor) {
  const Tone low(lowColor);
  const Tone high(highColor);
  fraction = fraction > 0 ? std::min(fraction, 1.0) : 0;
  const auto hue = static_cast<float>(low.hue + (fraction * (high.hue - low.hue)));
  const auto saturation = static_cast<float>(low.saturation + (fraction * (high.saturation - low.saturation)));
  const auto brightness = static_cast<float>(low.brightness + (fraction * (high.brightness - low.brightness)));
  int32_t color = 0;
  for (const double sector : {5, 3, 1}) {
    const double place = std::fmod(sector + (hue * 6), 6);
    const auto dimming = static_cast<float>(std::clamp(std::min(place, 4 - place), 0.0, 1.0));
    color = (color << 8) | static_cast<int32_t>(std::lround((1 - (saturation * dimming)) * brightness * 255));
  }
  return color;
}

int32_t blendInRange(double value, double low, double high, int32_t lowColor, int32_t highColor) {
  return blend((value - low) / (high - low), lowColor, highColor);
}

/// RGB colors map to the terminal's cube of 6 by 6 by 6.
std::string escapeFor(int32_t color) {
  const auto [red, green, blue] = channelsOf(color);
  const int32_t code = color < 0 ? ~color : 16 + (36 * (red * 6 / 256)) + (6 * (green * 6 / 256)) + (blue * 6 / 256);
  return fmt::format("\x1b[38;5;{}m", code);
}

std::string render(CallContext& context, AnyValue value, int32_t color) {
  std::string text = escapeFor(color);
  appendValueText(text, context.argumentType(0), *value.block, value.row);
  return text += kReset;
}

std::string renderCheck(bool value) {
  return fmt::format("{}{}{}", escapeFor(value ? ~2 : ~1), value ? "✓" : "✗", kReset);
}

Checked<StringView> bar(CallContext& context, double fraction, int64_t width, Variadic<int32_t> colors) {
  constexpr int64_t kMaxWidth = 100'000;
  if (width > kMaxWidth)
    return fail(ErrorCode::kInvalidFunctionArgument, "A bar's width must not exceed {}", kMaxWidth);
  const auto places = static_cast<double>(std::max<int64_t>(width, 0));
  const auto filled = static_cast<int64_t>(fraction > 0 ? std::min(fraction, 1.0) * places : 0);
  TextBuffer text;
  for (int64_t i = 0; i < filled; ++i) {
    const double along = static_cast<double>(i) / (places - 1);
    (text += escapeFor(colors.size() > 0 ? blend(along, colors[0], colors[1]) : blend(along, kRed, kGreen))) += "█";
  }
  text += kReset;
  for (int64_t i = filled; i < width; ++i) text += " ";
  return context.keep(text.view());
}

}  // namespace

void registerColorFunctions(FunctionRegistry& registry) {
  registry.scalar<fromChannels>("rgb(bigint, bigint, bigint) -> color",
                                "The color of red, green and blue from 0 to 255");
  registry.scalar<fromName>("color(varchar(x)) -> color", "A color by its name, or as in '#f80'");
  registry.scalar<blend>("color(double, color, color) -> color", "The color a fraction of the way from one to another");
  registry.scalar<blendInRange>("color(double, double, double, color, color) -> color",
                                "The color between two others as a value lies between two bounds");
  constexpr std::string_view kRender = "The value's text with the terminal's codes for a color";
  registry.scalar<render>("render(varchar(x), color) -> varchar(x + 15)", kRender);
  registry.scalar<render>("render(bigint, color) -> varchar(35)", kRender);
  registry.scalar<render>("render(double, color) -> varchar(41)", kRender);
  registry.scalar<renderCheck>("render(boolean) -> varchar(16)", "A green tick or a red cross for a terminal");
  constexpr std::string_view kBar = "A colored bar for a terminal that fills a fraction of a width";
  registry.scalar<bar>("bar(double, bigint) -> varchar", kBar);
  registry.scalar<bar>("bar(double, bigint, color, color) -> varchar", kBar);
}

}  // namespace kaon
