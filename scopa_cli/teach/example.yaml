# A short lesson, to start your own from. Teach it with scopa learn --from.
# A made-up example.
title: Close finishes
players: [Marta, Luca]
text: >-
  Most arguments are about four things: the primiera, a tie, the last play and the end of the match.
  Never go by the sevens alone. Always add up.
examples:
  - text: Marta has three sevens, and thinks that she need not count.
    best: {Marta: 7d 7c 7s Rb, Luca: 6d 6c 6s 7b}
questions:
  - cards: 20-20
  - table: 2c 4d
    play: 6s x 2c 4d
    last: true
    answer: no
  - totals: 11-11
