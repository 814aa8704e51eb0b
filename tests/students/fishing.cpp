#include <cstdlib>
#include <iostream>
using namespace std;

// The names are the textbook's, and the library's too.
struct queue {
  int data[1000], head, tail;
} hands[2];
struct stack {
  int data[11], top;
} table;

void show(const char *label, const int *cards, int from, int to) {
  cout << label;
  for (int i = from; i < to; i++) cout << " " << cards[i];
  cout << endl;
}

int main() {
  const char *names[] = {"小哼", "小哈"};
  for (int who = 0; who < 2; who++) {
    cout << "请输入" << names[who] << "的6张牌：";
    for (int i = 0; i < 6; i++) cin >> hands[who].data[hands[who].tail++];
    show("发到的牌是", hands[who].data, 0, 6);
  }
  for (int who = 0; hands[0].head < hands[0].tail && hands[1].head < hands[1].tail; who = 1 - who) {
    queue &hand = hands[who];
    int card = hand.data[hand.head++], at = 0;
    while (at < table.top && table.data[at] != card) at++;
    table.data[table.top++] = card;
    if (at == table.top - 1) continue;
    while (table.top > at) hand.data[hand.tail++] = table.data[--table.top];
  }
  int winner = hands[0].head == hands[0].tail;
  cout << names[winner] << "win" << endl << names[winner];
  show("当前手中的牌是", hands[winner].data, hands[winner].head, hands[winner].tail);
  show("桌上的牌是", table.data, 0, table.top);
  system("pause");
  return 0;
}
