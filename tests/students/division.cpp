#include <bits/stdc++.h>
using namespace std;

struct Term {
  int exponent;
  double coefficient;
};

typedef map<int, double, greater<int>> Polynomial;

Polynomial readPolynomial() {
  Polynomial terms;
  int count;
  if (!(cin >> count)) throw runtime_error("no count");
  while (count--) {
    Term term;
    cin >> term.exponent >> term.coefficient;
    terms[term.exponent] += term.coefficient;
  }
  return terms;
}

void print(const Polynomial &terms) {
  vector<Term> shown;
  for (auto &[exponent, coefficient] : terms) {
    if (fabs(coefficient) >= 0.05) shown.push_back({exponent, coefficient});
  }
  if (shown.empty()) {
    cout << "0 0 0.0" << endl;
    return;
  }
  cout << shown.size() << fixed << setprecision(1);
  for (size_t i = 0; i < shown.size(); i++) {
    cout << ' ' << shown[i].exponent << ' ' << shown[i].coefficient;
  }
  cout << endl;
}

int main() {
  try {
    Polynomial rest = readPolynomial();
    Polynomial divisor = readPolynomial();
    Polynomial quotient;
    Term leading = {divisor.begin()->first, divisor.begin()->second};
    while (!rest.empty() && rest.begin()->first >= leading.exponent) {
      int shift = rest.begin()->first - leading.exponent;
      double factor = rest.begin()->second / leading.coefficient;
      quotient[shift] = factor;
      for (auto &[exponent, coefficient] : divisor) {
        rest[exponent + shift] -= factor * coefficient;
      }
      rest.erase(rest.begin());
    }
    print(quotient);
    print(rest);
  } catch (const exception &error) {
    cerr << error.what() << endl;
  }
  return 0;
}
