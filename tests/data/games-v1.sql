-- Version 1 of games.sqlite. Its times are in the far future, so that the room has not expired.
PRAGMA user_version = 1;
CREATE TABLE games (
  id TEXT PRIMARY KEY, room INTEGER NOT NULL, maker TEXT NOT NULL,
  updated INTEGER NOT NULL, expiry INTEGER NOT NULL,
  summary TEXT NOT NULL, setting TEXT NOT NULL, line TEXT NOT NULL);
CREATE INDEX games_by_maker ON games (maker, room);
CREATE TABLE server (owner_key TEXT NOT NULL);
INSERT INTO server VALUES ('the-owners-key-the-owners-key');

INSERT INTO games VALUES ('local', 0, 'owner', 9000000000000, 9007199254740991,
'{"fen":"B/BB/BBB/1BBB/4B8/12/11/10/9/10/11/12/4A8/AAAA/1AA/AA/A A 2","id":"local","names":["Zoë","Starhop Hard"],"phase":"playing","plies":2,"room":false,"updated":9000000000000}',
'{"chairs":[{"kind":"person","name":"Zoë"},{"engine":"Starhop","kind":"engine","level":16,"move_time":1000,"options":{"Hash":"32"}}],"clock":{"base":60000,"increment":2000},"id":"local","maker":"owner","paused":true,"ply":2,"room":false,"serial":5,"spent":1500,"started":true,"updated":9000000000000}',
'[Event "?"]
[Site "?"]
[Date "2026.03.14"]
[Round "?"]
[White "?"]
[Black "?"]
[Result "*"]
[Variant "Chinese Checkers"]
[FormatVersion "1"]
[Rules "Players=2 Marbles=10 Jumps=long RestInOtherPoints=true TargetLock=hop WinRule=filled RoundLimit=200"]
[PlyCount "3"]

1. c1-e5 {2.100s} n1-m5 {+0.35/12 0.021s} 2. a1-c1-e7 {0.800s} *

');

INSERT INTO games VALUES ('room', 1, 'ann-ann-ann-ann-ann-ann', 9000000000000, 9000604800000,
'{"fen":"1/2/3/4/BB1BB3CC1CC/BBB6CCC/BB7CC/B8C/9/10/11/12/4A8/AAAA/1AA/AA/A A 2","id":"room","names":["Ann","Bob","Cy"],"phase":"playing","plies":3,"room":true,"updated":9000000000000}',
'{"adopts_host":false,"allows_assist":true,"chairs":[{"host":true,"kind":"person","name":"Ann","secret":"anns-secret"},{"kind":"person","name":"Bob","secret":"bobs-secret","stand_in":{"engine":"Starhop","kind":"engine","level":9,"move_time":1000,"options":{}}},{"exit":{"cause":"resignation","ply":2},"kind":"person","name":"Cy","secret":"cys-secret"}],"host_secret":"hosts-secret","id":"room","maker":"ann-ann-ann-ann-ann-ann","paused":false,"ply":3,"rematch":"","room":true,"serial":4,"spent":0,"started":true,"updated":9000000000000}',
'[Event "?"]
[Site "?"]
[Date "2026.03.14"]
[Round "?"]
[SeatA "?"]
[SeatB "?"]
[SeatC "?"]
[Result "*"]
[Variant "Chinese Checkers"]
[FormatVersion "1"]
[Rules "Players=3 Marbles=10 Jumps=adjacent RestInOtherPoints=true TargetLock=hop WinRule=filled RoundLimit=200"]
[PlyCount "3"]

1. c1-e5 {1.000s} m3-m5 {0.010s} m11-m9 {0.004s} *

');
