// The C library's inexact functions, made of + - * / and sqrt alone, so that they give the same
// bits everywhere. Recordings depend on those bits.
//
// Each is less than an ulp from the truth, and exact where a double can hold that. Zeros,
// infinities and NaN are treated as C asks, and a NaN that comes back is always the same one, as
// that of an invalid operation is not. None sets errno.
#pragma once

double perch_double_sin(double x);
double perch_double_cos(double x);
double perch_double_tan(double x);
double perch_double_asin(double x);
double perch_double_acos(double x);
double perch_double_atan(double x);
double perch_double_atan2(double y, double x);
double perch_double_sinh(double x);
double perch_double_cosh(double x);
double perch_double_tanh(double x);
double perch_double_asinh(double x);
double perch_double_acosh(double x);
double perch_double_atanh(double x);
double perch_double_exp(double x);
double perch_double_exp2(double x);
double perch_double_exp10(double x);
double perch_double_expm1(double x);
double perch_double_log(double x);
double perch_double_log2(double x);
double perch_double_log10(double x);
double perch_double_log1p(double x);
double perch_double_pow(double x, double y);
double perch_double_hypot(double x, double y);
double perch_double_cbrt(double x);
