from bisect import bisect_left, bisect_right


def longest(heights, place):
    tails = []
    for height in heights:
        at = place(tails, height)
        tails[at : at + 1] = [height]
    return len(tails)


# start
heights = list(map(int, input().split()))
print(longest([-height for height in heights], bisect_right))
print(longest(heights, bisect_left))
# end
