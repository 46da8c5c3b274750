// Each line names a `void registerNAME(FunctionRegistry&)`. The order fixes the ids, and which $cast is tried first.
KAON_FAMILY(StructuralCasts)
KAON_FAMILY(NumericCasts)
KAON_FAMILY(DecimalCasts)
KAON_FAMILY(TextCasts)
KAON_FAMILY(DatetimeCasts)

KAON_FAMILY(Arithmetic)
KAON_FAMILY(DecimalArithmetic)
KAON_FAMILY(DatetimeArithmetic)
KAON_FAMILY(Like)

KAON_FAMILY(ArrayFunctions)

KAON_FAMILY(ArrayAgg)
KAON_FAMILY(Choices)
KAON_FAMILY(Counts)
KAON_FAMILY(Extremes)
KAON_FAMILY(Sums)
KAON_FAMILY(Variances)

KAON_FAMILY(WindowFunctions)
