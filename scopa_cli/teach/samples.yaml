# A made-up game for each finding code. Anna and Bruno play, unless it lists its own players.
card-not-on-table: |
  deals:
    - from: unknown
      table: 3c 7d
      plays:
        - Anna: 7s x 7c
ace-must-take-all: |
  rules: asso-piglia-tutto
  deals:
    - from: unknown
      table: 3c 7d
      plays:
        - Anna: 1s
wrong-sum: |
  deals:
    - from: unknown
      table: 3c 5d 9b
      plays:
        - Anna: 7s x 3c 5d
sum-over-match: |
  deals:
    - from: unknown
      table: 3c 4b 7d
      plays:
        - Anna: 7s x 3c 4b
not-fewest: |
  rules: {capture: fewest}
  deals:
    - from: unknown
      table: 1d 2c 4b 5s
      plays:
        - Anna: 7s x 1d 2c 4b
missed-capture: |
  deals:
    - from: unknown
      table: 3c 4b 9d
      plays:
        - Anna: 7s
duplicate-card: |
  deals:
    - from: unknown
      table: 3c 9d
      plays:
        - Anna: 3s x 3c
        - Bruno: 3s
missing-play: {example: dropped-line}
extra-play: |
  deals:
    - from: {play: 36}
      table: 3c 9d
      plays:
        - Bruno: 3s x 3c
        - Anna: 5b
card-not-in-hand: |
  deals:
    - from: unknown
      table: 3c 9d
      hands: {Anna: [2d 6s 10c]}
      plays:
        - Anna: 5b
out-of-turn: |
  deals:
    - from: unknown
      table: 3c 9d
      plays:
        - Anna: 5b
        - Anna: 2s
false-scopa: |
  deals:
    - from: unknown
      table: 3c 9d
      plays:
        - Anna: 3s x 3c scopa
last-play-scopa: |
  deals:
    - from: end
      table: 3c
      plays:
        - Bruno: 3s x 3c scopa
redeal-required: |
  deals:
    - table: 10d 10c 10s 3b
      score: {Anna: 3, Bruno: 1}
wrong-dealer: |
  deals:
    - {dealer: Bruno, score: {Anna: 3, Bruno: 1}}
    - {dealer: Bruno, score: {Anna: 2, Bruno: 2}}
wrong-deal-size: |
  deals:
    - table: 7d 3c 4b
      score: {Anna: 3, Bruno: 1}
wrong-leftovers: |
  deals:
    - from: end
      table: 3c 9d
      plays:
        - Anna: 3s x 3c
        - Bruno: 5b
      leftovers: Bruno
wrong-seating: |
  players: [Anna, Bruno, Carla, Dario]
  teams: {Nord: [Anna, Bruno], Sud: [Carla, Dario]}
  deals:
    - {table: 7d 3c 4b 9s, plays: [2c]}
no-legal-reading: |
  deals:
    - table: 6d 3c 10s 5b
      plays:
        - Anna: 2s x ??
wrong-pile: |
  deals:
    - from: unknown
      table: 4c 9d
      plays:
        - Bruno: 9s x 9d
      piles: {Anna: 9d 9b, Bruno: rest}
wrong-count: |
  deals:
    - piles: {Anna: 1d 2d 3d 7d 10d 7c 7s 7b, Bruno: rest}
      counts: {Anna: {coins: 6}}
impossible-count: |
  deals:
    - counts: {Anna: {cards: 22}, Bruno: {cards: 19}}
impossible-score: |
  deals:
    - score: {Anna: 0, Bruno: 0}
wrong-cards: |
  deals:
    - piles: {Anna: 1d 2d 3d 7d 10d 7c 7s 7b, Bruno: rest}
      score: {Anna: {cards: 1}}
wrong-coins: |
  deals:
    - piles: {Anna: 1d 2d 3d 7d 10d 7c 7s 7b, Bruno: rest}
      score: {Anna: {coins: 1}}
wrong-settebello: |
  deals:
    - piles: {Anna: 1d 2d 3d 7d 10d 7c 7s 7b, Bruno: rest}
      score: {Bruno: {settebello: 1}}
wrong-primiera: |
  deals:
    - counts:
        Anna: {primiera: 7d 7c 7s 10b}
        Bruno: {primiera: 6d 6c 6s 7b}
      score: {Anna: {primiera: 1}}
wrong-scope: |
  deals:
    - piles: {Anna: 1d 2d 3d 7d 10d 7c 7s 7b, Bruno: rest}
      counts: {Anna: {scope: 1}}
      score: {Anna: {scope: 2}}
wrong-napola: |
  rules: {napola: true}
  deals:
    - piles: {Anna: 1d 2d 3d 7d 10d 7c 7s 7b, Bruno: rest}
      score: {Anna: {napola: 4}}
wrong-re-bello: |
  rules: {re_bello: true}
  deals:
    - piles: {Anna: 1d 2d 3d 7d 10d 7c 7s 7b, Bruno: rest}
      score: {Bruno: {re_bello: 1}}
wrong-total: |
  deals:
    - piles: {Anna: 1d 2d 3d 7d 10d 7c 7s 7b, Bruno: rest}
      score: {Anna: {scope: 0, total: 3}}
match-already-over: |
  start: {Anna: 11, Bruno: 9}
  deals:
    - score: {Anna: 1, Bruno: 3}
wrong-match-total: |
  start: {Anna: 4, Bruno: 5}
  deals:
    - score: {Anna: 1, Bruno: 3}
      totals: {Anna: 6, Bruno: 8}
wrong-winner: |
  start: {Anna: 9, Bruno: 9}
  deals:
    - score: {Anna: 2, Bruno: 2}
  result: {winner: Anna}
needless-redeal: |
  deals:
    - table: 10d 10c 7s 3b
      redeal: true
incomplete-deal: |
  deals:
    - table: 7d 3c 10s 4b
      plays: [7s x 7d, 5c]
odd-pile: |
  deals:
    - piles: {Anna: 7d 7c 7s, Bruno: rest}
looks-cumulative: |
  deals:
    - score: {Anna: 3, Bruno: 1}
    - score: {Anna: 4, Bruno: 4}
    - score: {Anna: 6, Bruno: 5}
idle-setting: |
  rules: {ace_scopa: true}
  deals: []
legacy-encoding: {text: "players: [Niccolò, Bruno]\ndeals: []", encoding: cp1252}
unread-text: {notes: "Best of 3\nAnna vs Bruno\n3-1\n1-3"}
other-reading: {notes: "Anna vs Bruno\n2-1\n5-2"}
cannot-read: {text: "players: [Anna, Bruno]", encoding: utf-16-le}
bad-yaml: |
  deals:
    - table: [7d, 3c, 10s, 4b
too-large: |
  x-deep: [[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]
bad-card: |
  deals:
    - table: sette di denarri, 3c, 10s, 4b
bad-play: |
  deals:
    - table: 7d 3c 10s 4b
      plays:
        - Anna: 7s x
unknown-player: |
  deals:
    - dealer: Burno
bad-structure: |
  deals:
    - socre: {Anna: 3, Bruno: 1}
wrong-answer:
  lesson: |
    title: A tie
    questions:
      - cards: 20-20
        answer: Anna
