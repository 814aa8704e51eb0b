ORDER = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2", "joker", "JOKER"]


def power(play):
    return 2 if play == "joker JOKER" else int(len(play.split()) == 4)


plays = input().split("-")
if any(map(power, plays)) or len(plays[0].split()) == len(plays[1].split()):
    print(max(plays, key=lambda play: (power(play), ORDER.index(play.split()[0]))))
else:
    print("ERROR")
