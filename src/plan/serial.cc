#include "plan/serial.h"

namespace kaon {

void Serial<ExprPtr>::write(std::string& out, const ExprPtr& expr) {
  writeSerial(out, expr != nullptr);
  if (expr) writeSerial(out, *expr);
}

ExprPtr Serial<ExprPtr>::read(SerialInput& in) {
  const SerialInput::Level level(in);
  return readSerial<bool>(in) ? makeExpr(readSerial<Expr>(in)) : nullptr;
}

void Serial<PlanPtr>::write(std::string& out, const PlanPtr& plan) {
  writeSerial(out, plan->spec());
  writeSerial(out, plan->sources());
}

PlanPtr Serial<PlanPtr>::read(SerialInput& in) {
  const SerialInput::Level level(in);
  auto spec = readSerial<NodeSpec>(in);
  return makePlan(std::move(spec), readSerial<PlanList>(in));
}

}  // namespace kaon
