// A student's polynomial program: `poly FORMAT [MISTAKE]`. Without a mistake it is right.
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

using Poly = std::map<long long, double, std::greater<long long>>;
static std::string format, mistake;

static double number() {
  double value;
  return std::scanf("%lf", &value) == 1 ? value : NAN;
}

static Poly counted(bool exponent_first) {
  Poly poly;
  for (int count = number(); count > 0; count--) {
    double first = number(), second = number();
    poly[exponent_first ? first : second] += exponent_first ? second : first;
  }
  return poly;
}

static Poly down_to_zero() {
  Poly poly;
  for (int exponent = -1; exponent != 0;) {
    exponent = number();
    poly[exponent] += number();
  }
  return poly;
}

// `(3x-x^2+4)`
static Poly bracketed() {
  Poly poly;
  std::getchar();
  for (int c = std::getchar(); c != ')';) {
    std::string size, power = "0";
    double sign = c == '-' ? -1 : 1;
    if (c == '-' || c == '+') c = std::getchar();
    for (; std::isdigit(c) || c == '.'; c = std::getchar()) size += c;
    if (c == 'x' && (power = "1", c = std::getchar()) == '^') {
      for (power = std::getchar(); std::isdigit(c = std::getchar());) power += c;
    }
    poly[std::stoll(power)] += sign * (size.empty() ? 1 : std::stod(size));
  }
  return poly;
}

static Poly sum(Poly a, const Poly &b, int sign = 1) {
  for (auto [exponent, size] : b) a[exponent] += sign * size;
  return a;
}

static Poly product(const Poly &a, const Poly &b) {
  Poly poly;
  for (auto [e, c] : a) {
    for (auto [f, d] : b) poly[e + f] += c * d;
  }
  return poly;
}

static void print(const Poly &all, const char *name = "") {
  Poly poly;
  for (auto [exponent, size] : all) {
    if (std::fabs(size) > 1e-9 || mistake == "kept") poly[exponent] = mistake == "short" ? short(int(size)) : size;
  }
  bool pairs = format == "pta" || format == "patb1010", pat = format == "pat1002" || format == "pat1009";
  std::printf("%s", name);
  if (pat || format == "yan") std::printf("%zu", poly.size());
  else if (poly.empty() && mistake != "no-zero") std::printf(pairs ? "0 0" : "0");
  bool first = true;
  for (auto [exponent, size] : poly) {
    if (pat) {
      std::printf(" %lld %.1f", exponent, mistake == "ties-up" ? std::round(size * 10) / 10 : size);
    } else if (pairs) {
      std::printf(first ? "%.0f %lld" : " %.0f %lld", size, exponent);
    } else if (format == "yan") {
      std::printf(",%g,%lld", size, exponent);
    } else if (format == "course") {
      std::printf("%s%.2f", size < 0 ? (first ? "-" : " - ") : (first ? "" : " + "), std::fabs(size));
      if (exponent != 0) std::printf(exponent == 1 ? "x" : "x^%lld", exponent);
    } else {
      std::printf("%s", size < 0 ? "-" : first ? "" : "+");
      if (std::fabs(size) != 1 || exponent == 0 || mistake == "one") std::printf("%.0f", std::fabs(size));
      if (exponent != 0) std::printf(exponent == 1 ? "x" : "x%lld", exponent);
    }
    first = false;
  }
  std::puts(mistake == "blank" ? " " : "");
}

int main(int argc, char **argv) {
  format = argv[1];
  mistake = argc > 2 ? argv[2] : "";
  if (format == "patb1010") {
    Poly derivative;
    for (double size; !std::isnan(size = number());) {
      int exponent = number();
      derivative[exponent - 1] = size * exponent;
    }
    print(derivative);
  } else if (format == "yan") {
    Poly a = bracketed();
    int sign = std::getchar() == '-' ? -1 : 1;
    print(sum(a, bracketed(), sign));
  } else if (format == "wengkai") {
    Poly a = down_to_zero();
    print(sum(a, down_to_zero()));
  } else {
    bool pat = format == "pat1002" || format == "pat1009";
    Poly a = counted(pat), b = counted(pat);
    if (format == "course") print(a, "A = "), print(b, "B = "), print(sum(a, b), "A+B = "), print(sum(a, b, -1), "A-B = ");
    if (format == "pta" || format == "pat1009") print(product(a, b));
    if (format == "pta" || format == "pat1002") print(sum(a, b));
  }
}
