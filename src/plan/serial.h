#pragma once

#include "data/serial.h"
#include "plan/plan_node.h"

namespace kaon {

template <>
struct Serial<ExprPtr> {
  static void write(std::string& out, const ExprPtr& expr);
  static ExprPtr read(SerialInput& in);
};

template <>
struct Serial<PlanPtr> {
  static void write(std::string& out, const PlanPtr& plan);
  static PlanPtr read(SerialInput& in);
};

}  // namespace kaon
