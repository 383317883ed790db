INSERT INTO "rooms" VALUES('BCDFGHJK',1.79852340965621781349e+09);
INSERT INTO "rooms" VALUES('LMNPQRST',1.79852340970559191699e+09);
INSERT INTO "items" VALUES('BCDFGHJK','room','{"format": 1, "value": {"rules": "format = 1\ngame = \"classic-canasta\"\ntarget = 3000\n", "members": [{"id": 0, "name": "Ada", "key": "3ba3f5f43b92602683c19aee62a20342b084dd5971ddd33808d81a328879a547", "is_screen": false, "code": "764faadfa10a"}, {"id": 1, "name": "Ben", "key": "bdb339768bc5e4fecbe55a442056919b2b325907d49bcbf3bf8de13781996a83", "is_screen": false, "code": "60edb7ef2b91"}], "lessons": null, "plan": [0, 1, null, null], "level": "normal", "same_deal": false, "tables": [{"id": 2, "rules": "format = 1\ngame = \"classic-canasta\"\ntarget = 3000\n", "seed": 7, "seats": [{"member": 0, "covered": false, "seen_by": [0]}, {"member": 1, "covered": false, "seen_by": [1]}, {"member": null, "covered": false, "seen_by": []}, {"member": null, "covered": false, "seen_by": []}], "pace": "normal", "ready": [], "ready_after": 0}], "locked": false, "removed": [], "claims": [], "last_id": 2}}');
INSERT INTO "items" VALUES('BCDFGHJK','match/2','{"format": 2, "game": "canasta", "preset": "classic-canasta", "rules": {"players": 4, "opening_minimums": [15, 50, 90, 120], "opening_thresholds": [0, 1500, 3000], "target": 3000, "hand_size": null, "cards_drawn": null, "wild_limit": 3, "frozen_pile": true, "one_card_take": false, "black_threes": "block", "red_threes": "classic", "canastas_needed": null, "after_going_out": "round_ends", "going_out_bonus": 100, "concealed_bonus": 100, "ask_partner": true, "empty_stock": "play_on"}, "players": null, "seed": 7, "start": null, "deals": [{"round": 1, "cards": "AS 4H AS JH JK AD 3D 10S 8S AH JK 6H 8S 4C 5C 4S 8H 4H AH 4C 7D 8C JD 8H 9H 10C 9H 2D AC JD 5C 5S JS 7C 5H KS 5D QH JK 3H JC 7C 7D 6S 6C 6S JK 2S QD 2S 9D AD 2H 2C 10H 6H JS 4D 7S 8C KH 3S 5S JH 9D KD 2H 6D JC 7H KS 4S 7S KD 10H 3D KH 6C 9C 3S QS 3H QC 4D AC 8D 9C QD 6D 7H 2D 10C 5D QS 8D KC KC 9S 10D 9S 10S 2C QC 3C QH 5H 10D 3C"}], "moves": ["draw", "discard 3S", "draw", "meld 10H 10D 10D 2D", "discard KS", "take KD KD, 7H 7H 2C", "discard 3S", "draw", "meld 10S", "discard 5D", "draw", "meld KH KC", "meld 4S 4D 4D", "discard 3C", "draw", "discard JS", "draw", "discard 3S", "draw", "meld 10H"]}');
INSERT INTO "items" VALUES('LMNPQRST','course','format = 1
title = "Kings for class 3"
game = "kings"
rules = { target = 25 }

[[lesson]]
use = "first-card"

[[lesson]]
title = "Two in a row"
say = "Play both of your cards. Start with the [9H]."
position = { hands = ["9H 8C", "4C 5C"], piles = { n = "10S", e = "5D", s = "QC", w = "2H" }, phase = "play" }
goal = ["go out"]
solution = ["play 9H N", "play 8C N"]

[[lesson]]
title = "What fits?"
ask = "Which card goes on the [10S]?"
choices = ["9H", "9C", "JH"]
answer = "9H"
because = "It is one lower, and red."

[[lesson]]
stage = "Piles"
title = "Make room"
position = { hands = ["2C 7D", "4C 5C"], piles = { n = "10S", e = "5D", s = "QC", w = "9H" }, phase = "play" }
steps = [{ move = "move W N", say = "Now a side is empty." }, { move = "play 2C W" }]

[[lesson]]
title = "Allowed?"
position = { hands = ["9C 2S", "4C 5C"], piles = { n = "10S", e = "5D", s = "QC", w = "2H" }, phase = "play" }
move = "play 9C N"

[[lesson]]
id = "wait"
title = "Wait for the 9"
say = "The [8C] has no place yet. End your turn, and then play it."
position = { hands = ["8C 7S", "9H 6C 6S"], piles = { n = "10S", e = "5D", s = "QC", w = "2H" }, stock = "AS AC JS", phase = "play" }
seed = 3
goal = ["play 8C", "keep 7S"]
solution = ["end", "draw", "play 9H N", "end", "draw", "play 8C N"]
guidance = "alone"
success = "Another player can make a place for you."
teaches = ["turn", "build-down"]
');
INSERT INTO "items" VALUES('LMNPQRST','room','{"format": 1, "value": {"rules": "format = 1\ngame = \"kings\"\ntarget = 25\n", "members": [{"id": 0, "name": "Teacher", "key": "cd93782b7fb95559de14f738b65988af85d41dc1565f7c7d1ed2d035665b519c", "is_screen": false, "code": "b347835d433f"}, {"id": 1, "name": "Cy", "key": "fbbbb6de2aa74c3c9570d2d8db1de31eadb66113c96034a7adb21243754d7683", "is_screen": false, "code": "185ed3af9841"}], "lessons": {"title": "Kings for class 3", "number": 6, "only": [], "seed": null}, "plan": [], "level": "normal", "same_deal": false, "tables": [], "locked": false, "removed": [], "claims": [], "last_id": 1}}');
INSERT INTO "items" VALUES('LMNPQRST','work/1','{"format": 1, "value": {"items": {"progress/kings": "{\"format\": 1, \"done\": [\"first-card\"], \"unaided\": {}, \"broken\": []}", "results/kings": "{\"format\": 1, \"about\": \"\", \"value\": {\"lessons\": {\"first-card\": {\"tries\": 1, \"hints\": 0, \"stars\": 3, \"broken\": {}, \"mistakes\": 0, \"unused\": [], \"told\": 0}}, \"met\": {\"build-down\": 1798523409}}}"}, "summary": {"name": "Cy", "code": "185ed3af9841", "time": 1798523409, "rules": "format = 1\ngame = \"kings\"\ntarget = 25\n", "title": "Kings for class 3", "course": "kings-6a0f0e56", "lessons": 6, "done": 1, "stars": 3, "tries": 1, "hints": 0, "checks": 0, "first": null, "latest": null, "standings": {"going-out": "not begun", "turn": "not begun", "build-down": "helped", "build-colour": "not begun", "move-pile": "not begun", "fill": "not begun"}, "broken": {}, "efforts": {"first-card": {"title": "Your first card", "stars": 3, "mistakes": 0, "hints": 0, "to_watch": false}, "two-in-a-row": {"title": "Two in a row", "stars": 0, "mistakes": 0, "hints": 0, "to_watch": false}, "what-fits": {"title": "What fits?", "stars": 0, "mistakes": 0, "hints": 0, "to_watch": false}, "make-room": {"title": "Make room", "stars": 0, "mistakes": 0, "hints": 0, "to_watch": true}, "allowed": {"title": "Allowed?", "stars": 0, "mistakes": 0, "hints": 0, "to_watch": false}, "wait": {"title": "Wait for the 9", "stars": 0, "mistakes": 0, "hints": 0, "to_watch": false}}, "unfinished": [], "tells_watching": true}, "place": {"words": "Your first card", "unfinished": false, "helps": 0}, "refused": {}}}');
