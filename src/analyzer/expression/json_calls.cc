#include "analyzer/expression/json_calls.h"

#include "base/text.h"
#include "expression/builders.h"
#include "function/json/json_path.h"
#include "function/json/sql_json.h"
#include "sql/ast/json.h"
#include "sql/type_resolver.h"

namespace kaon::analysis {
namespace {

using ast::JsonFormat;
using Behavior = ast::JsonBehavior::Kind;
using Function = ast::JsonCall::Function;

ExprPtr rowOf(ExprList fields) {
  std::vector<TypeRef> types;
  for (const ExprPtr& field : fields) types.push_back(field->type);
  return expr::row(rowType(std::move(types)), std::move(fields));
}

ExprPtr unitSize(JsonFormat format) {
  return expr::bigint(format == JsonFormat::kUtf32 ? 4 : format == JsonFormat::kUtf16 ? 2 : 1);
}

bool isDatetime(TypeRef type) {
  return type->kind >= TypeKind::kDate && type->kind <= TypeKind::kTimestampWithTimeZone;
}
bool isJsonScalarType(TypeRef type) { return type->isText() || type->isNumeric() || type == booleanType(); }

/// The result of another SQL/JSON function is JSON without saying so.
JsonFormat formatOf(const ast::JsonInput& input) {
  if (input.format != JsonFormat::kNone || input.value->kind != ast::ExpressionKind::kJson) return input.format;
  const ast::JsonCall& inner = input.value->json();
  if (inner.function == Function::kExists || inner.function == Function::kValue) return JsonFormat::kNone;
  return std::max(inner.output.format, JsonFormat::kJson);
}

class JsonCallAnalyzer {
 public:
  JsonCallAnalyzer(const ast::Expression& expression, ExpressionAnalyzer& analyzer, Context& context)
      : call_(expression.json()), location_(expression.location), analyzer_(analyzer), context_(context) {}

  ExprPtr analyze() {
    switch (call_.function) {
      case Function::kExists:
        return pathCall("$json_exists", booleanType(), SqlJsonWrapper::kWithout);
      case Function::kValue:
        return pathCall("$json_value", valueType(), SqlJsonWrapper::kWithout);
      case Function::kQuery:
        return output(pathCall("$json_query", varcharType(), wrapper()));
      default:
        return output(constructor());
    }
  }

 private:
  TypeRef returnedType() const { return call_.output.type ? resolveType(*call_.output.type) : varcharType(); }

  TypeRef valueType() const {
    const TypeRef type = returnedType();
    if (isJsonScalarType(type) || isDatetime(type)) return type;
    throwErrorAt(location_, ErrorCode::kTypeMismatch, "JSON_VALUE cannot return {}", type->name);
  }

  SqlJsonWrapper wrapper() const {
    const ast::JsonOutput& output = call_.output;
    if (output.wrapper == ast::JsonWrapper::kWithout) {
      return output.keepQuotes.value_or(true) ? SqlJsonWrapper::kWithout : SqlJsonWrapper::kOmitQuotes;
    }
    if (output.keepQuotes) {
      throwErrorAt(location_, ErrorCode::kInvalidFunctionArgument, "QUOTES cannot be combined with an array wrapper");
    }
    return output.wrapper == ast::JsonWrapper::kConditional ? SqlJsonWrapper::kConditional
                                                            : SqlJsonWrapper::kUnconditional;
  }

  ExprPtr output(const ExprPtr& text) {
    const TypeRef type = returnedType();
    const JsonFormat format = call_.output.format;
    if (type == varbinaryType()) return context_.call("$json_encode", {text, unitSize(format)}, location_);
    if (type->isText() && format <= JsonFormat::kJson) return expr::cast(text, type);
    throwErrorAt(location_, ErrorCode::kTypeMismatch, "Cannot output JSON as {} in this format", type->name);
  }

  ExprPtr jsonText(const ast::JsonInput& input) {
    const ExprPtr value = analyzer_.analyze(*input.value);
    const JsonFormat format = formatOf(input);
    if (value->type == varbinaryType()) return context_.call("$json_decode", {value, unitSize(format)}, location_);
    if (value->type == unknownType() || (value->type->isText() && format <= JsonFormat::kJson)) {
      return expr::cast(value, varcharType());
    }
    throwErrorAt(input.value->location, ErrorCode::kTypeMismatch, "Cannot read input of type {} as JSON in this format",
                 value->type->name);
  }

  /// A value of PASSING or of a constructor.
  ExprPtr argument(const ast::JsonInput& input, bool keepsDatetimes) {
    if (formatOf(input) != JsonFormat::kNone) return rowOf({jsonText(input)});
    ExprPtr value = analyzer_.analyze(*input.value);
    const TypeRef type = value->type;
    if (isJsonScalarType(type) || (keepsDatetimes && isDatetime(type))) return value;
    if (findCast(type, varcharType())) return expr::cast(value, varcharType());
    throwErrorAt(input.value->location, ErrorCode::kNotSupported, "A SQL/JSON function cannot take a value of type {}",
                 type->name);
  }

  ExprPtr constructor() {
    const bool object = call_.function == Function::kObject;
    if (call_.members.empty()) return expr::varchar(object ? "{}" : "[]");
    ExprList fields;
    for (const ast::JsonMember& member : call_.members) {
      if (object) fields.push_back(key(*member.key));
      if (call_.uniqueKeys && formatOf(member.value) != JsonFormat::kNone) {
        throwErrorAt(location_, ErrorCode::kNotSupported, "WITH UNIQUE KEYS is not supported with FORMAT JSON");
      }
      fields.push_back(argument(member.value, false));
    }
    ExprList arguments{rowOf(std::move(fields)), expr::boolean(call_.nullOnNull)};
    if (object) arguments.push_back(expr::boolean(call_.uniqueKeys));
    return context_.call(object ? "$json_object" : "$json_array", std::move(arguments), location_);
  }

  ExprPtr key(const ast::Expression& expression) {
    const ExprPtr value = analyzer_.analyze(expression);
    if (value->type->isText()) return expr::cast(value, varcharType());
    throwErrorAt(expression.location, ErrorCode::kInvalidFunctionArgument, "Invalid type of JSON object key: {}",
                 value->type->name);
  }

  static void checkPath(const ast::Expression& literal, const Value::List& names) {
    try {
      const JsonPath path(literal.text);
      for (const auto& node : path.nodes) {
        if (node->kind == JsonPathNode::Kind::kVariable && !std::ranges::contains(names, Value::string(node->name))) {
          throwError(ErrorCode::kInvalidPath,
                     "No value is passed for ${}. Names in PASSING are upper case unless they are quoted", node->name);
        }
      }
    } catch (const Error& error) {
      throw Error(error.code(), error.message(), literal.location);
    }
  }

  ExprPtr pathCall(std::string_view function, TypeRef type, SqlJsonWrapper wrapper) {
    const ast::JsonPathInvocation& invocation = call_.invocation;
    if (invocation.pathName) throwErrorAt(location_, ErrorCode::kInvalidPath, "Only JSON_TABLE can name its path");
    const ExprPtr document = jsonText(invocation.input);
    Value::List names;
    ExprList values;
    for (const auto& [input, identifier] : invocation.passing) {
      const Value name = Value::string(identifier.delimited ? identifier.value : toUpperAscii(identifier.value));
      if (std::ranges::contains(names, name)) {
        throwErrorAt(identifier.location, ErrorCode::kDuplicateParameterName, "{} is passed more than once",
                     name.asString());
      }
      names.push_back(name);
      values.push_back(argument(input, true));
    }
    checkPath(*invocation.path, names);
    // A row needs a field.
    if (values.empty()) values.push_back(expr::boolean(false));

    const ast::JsonOutput& output = call_.output;
    const ExprPtr result = context_.call(
        function,
        {document, expr::varchar(invocation.path->text), expr::constant(arrayType(varcharType()), Value::list(names)),
         rowOf(std::move(values)), expr::bigint(static_cast<int64_t>(wrapper)),
         expr::boolean(output.onEmpty.kind == Behavior::kError), expr::boolean(output.onError.kind == Behavior::kError),
         expr::null(rowType({bigintType(), type}))},
        location_);
    const ExprPtr onEmpty = fallback(output.onEmpty, type);
    const ExprPtr onError = fallback(output.onError, type);
    if (onEmpty->isNullConstant() && onError->isNullConstant()) return expr::field(result, 1);
    return expr::let(result, context_.columns, [&](const ExprPtr& row) {
      const auto ended = [&](SqlJsonOutcome outcome) {
        return expr::equal(expr::field(row, 0), expr::bigint(static_cast<int64_t>(outcome)));
      };
      return expr::caseWhen({ended(SqlJsonOutcome::kEmpty), onEmpty, ended(SqlJsonOutcome::kError), onError},
                            expr::field(row, 1));
    });
  }

  ExprPtr fallback(const ast::JsonBehavior& behavior, TypeRef type) {
    switch (behavior.kind) {
      case Behavior::kEmptyArray:
        return expr::varchar("[]");
      case Behavior::kEmptyObject:
        return expr::varchar("{}");
      case Behavior::kTrue:
      case Behavior::kFalse:
        return expr::boolean(behavior.kind == Behavior::kTrue);
      case Behavior::kUnspecified:
        return call_.function == Function::kExists ? expr::boolean(false) : expr::null(type);
      case Behavior::kDefault: {
        const ExprPtr value = analyzer_.analyze(*behavior.defaultValue);
        if (value->type == type || canCoerce(value->type, type)) return context_.coerce(value, type);
        throwErrorAt(behavior.defaultValue->location, ErrorCode::kTypeMismatch,
                     "The default of JSON_VALUE must be of type {}, not {}", type->name, value->type->name);
      }
      default:
        return expr::null(type);
    }
  }

  const ast::JsonCall& call_;
  Location location_;
  ExpressionAnalyzer& analyzer_;
  Context& context_;
};

}  // namespace

ExprPtr analyzeJsonCall(const ast::Expression& expression, ExpressionAnalyzer& analyzer, Context& context) {
  return JsonCallAnalyzer(expression, analyzer, context).analyze();
}

}  // namespace kaon::analysis
