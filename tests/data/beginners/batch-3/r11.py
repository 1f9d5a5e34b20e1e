deck = []
row = input()
while row != "#":
    for c in row.split():
        deck.append(c)
    row = input()

pile = {"A":[], "2":[], "3":[], "4":[], "5":[], "6":[], "7":[], "8":[], "9":[], "T":[], "J":[], "Q":[], "K":[]}

# go round 4 times
for i in range(4):
    for name in pile:
        pile[name].append(deck.pop())

k = 0
n = 0
go_to = "K"
while k < 4:
    c = pile[go_to].pop()
    n = n + 1
    go_to = c[0]
    if go_to == "K":
        k = k + 1

print("%02d,%s" % (n, c))
