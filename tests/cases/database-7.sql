BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('7');
CREATE TABLE attempts (
	owner VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	time BIGINT NOT NULL, 
	CONSTRAINT pk_attempts PRIMARY KEY (owner, position)
);
INSERT INTO "attempts" VALUES('576a615a740d7fd358f4e8b50296c4d0',0,'1798750079064 romi/a174ab475f 0 1 1020 knock 3S',1798750079);
INSERT INTO "attempts" VALUES('576a615a740d7fd358f4e8b50296c4d0',1,'1798750079169 romi/4bd920eac9 0 0 1133 discard TS',1798750079);
INSERT INTO "attempts" VALUES('576a615a740d7fd358f4e8b50296c4d0',2,'1798750079253 romi/96f6158673 0 1 988 draw',1798750079);
CREATE TABLE club_entries (
	club VARCHAR(64) NOT NULL, 
	game INTEGER NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	time BIGINT NOT NULL, 
	CONSTRAINT pk_club_entries PRIMARY KEY (club, game, position)
);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,0,'{"format":1,"time":1798760427,"name":"Kőbányai klub","rules":"romi:deals=1","season":"2026","members":["Anna","Béla","Cili","Dezső","Őrs"]}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,1,'{"format":1,"time":1798760427,"id":"id-1","edit":{"type":"add_evening","date":"2026-12-17"}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,2,'{"format":1,"time":1798760427,"id":"id-2","edit":{"type":"attend","evening":1000,"members":[2,3,4,5,6],"present":true}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,3,'{"format":1,"time":1798760427,"id":"id-3","edit":{"type":"round","evening":1000,"pairs":[[4,3],[6,2]]}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,4,'{"format":1,"time":1798760427,"id":"id-4","edit":{"type":"result","game":3000,"result":{"ending":"played","totals":[104,-20]}}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,5,'{"format":1,"time":1798760427,"id":null,"edit":{"type":"pad","game":3001,"result":["played",[25,-10],0]}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',3001,0,'{"names":["Őrs","Anna"],"rules":"romi:deals=1","dealer":0}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',3001,1,'{"format":2,"time":1798760427,"id":"row","edit":{"type":"write","index":0,"deal":{"upcard":"7H","finish":{"by":"numbers","knocker":0,"deadwood":5,"loose":"8 4 2"}}}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,6,'{"format":1,"time":1798760427,"id":"id-6","edit":{"type":"add_members","names":["Anna (2)"],"guest":true,"known":[],"evening":1000}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,7,'{"format":1,"time":1798760427,"id":"id-7","edit":{"type":"round","evening":1000,"pairs":[[2,4],[5,3],[6,6000]]}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,8,'{"format":1,"time":1798760427,"id":"id-8","edit":{"type":"pair","evening":1000,"round":7003,"members":[2,5]}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,9,'{"format":1,"time":1798760427,"id":"id-9","edit":{"type":"result","game":8000,"result":{"ending":"stopped","totals":[30,30]}}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,10,'{"format":1,"time":1798760427,"id":"id-10","edit":{"type":"result","game":8001,"result":{"ending":"forfeit","winner":1}}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,11,'{"format":1,"time":1798760427,"id":"id-11","edit":{"type":"result","game":7002,"result":{"ending":"played","totals":[1,2]}}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,12,'{"format":1,"time":1798760427,"id":"id-12","edit":{"type":"result","game":7002,"result":null}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,13,'{"format":1,"time":1798760427,"id":"id-13","edit":{"type":"undo"}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,14,'{"format":1,"time":1798760427,"id":"id-14","edit":{"type":"round","evening":1000,"pairs":[[3,6],[4,2],[5,6000]]}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,15,'{"format":1,"time":1798760427,"id":"id-15","edit":{"type":"remove_round","evening":1000,"round":14003}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,16,'{"format":1,"time":1798760427,"id":"id-16","edit":{"type":"member","member":2,"name":"Kiss Anna","guest":false,"former":false}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,17,'{"format":1,"time":1798760427,"id":"id-17","edit":{"type":"remove_member","member":3}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,18,'{"format":1,"time":1798760427,"id":"id-18","edit":{"type":"season","season":1,"name":"2026 ősz","best_of":3,"with_guests":false}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,19,'{"format":1,"time":1798760427,"id":"id-19","edit":{"type":"evening","evening":1000,"date":"2026-12-18","season":1}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,20,'{"format":1,"time":1798760427,"id":"id-20","edit":{"type":"add_evening","date":"2026-12-31"}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,21,'{"format":1,"time":1798760427,"id":"id-21","edit":{"type":"remove_evening","evening":20000}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,22,'{"format":1,"time":1798760427,"id":"id-22","edit":{"type":"add_season","name":"2027"}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,23,'{"format":1,"time":1798760427,"id":"id-23","edit":{"type":"remove_season","season":22000}}',1798760427);
INSERT INTO "club_entries" VALUES('1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,24,'{"format":1,"time":1798760427,"id":"id-24","edit":{"type":"settings","name":"Kőbányai Römikör","rules":"gin"}}',1798760427);
CREATE TABLE device_links (
	token_hash VARCHAR(64) NOT NULL, 
	player VARCHAR(64) NOT NULL, 
	expires BIGINT, 
	used_by VARCHAR(64), 
	CONSTRAINT pk_device_links PRIMARY KEY (token_hash)
);
CREATE TABLE devices (
	key_hash VARCHAR(64) NOT NULL, 
	player VARCHAR(64), 
	label TEXT NOT NULL, 
	seen BIGINT NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (key_hash)
);
INSERT INTO "devices" VALUES('be453bf1061e76c0f5d0d44fab4924f04443bdffd7b243a3f567222aa579d896',NULL,'',1798714548);
INSERT INTO "devices" VALUES('9ee49c1a8f6efc77097664a528642055e1e33433c62701fabc04e0226dae531f','67f8620098e5266324455dd039f38108','Test',1798714548);
INSERT INTO "devices" VALUES('75b467b17179a18e1667b739d11f0c3783afa4da11ca66857f045ebb4f2d6d1a','576a615a740d7fd358f4e8b50296c4d0','Test',1798750078);
CREATE TABLE entries (
	table_id VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, time BIGINT DEFAULT 1798714548 NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (table_id, position), 
	CONSTRAINT fk_entries_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "entries" VALUES('9eDKqbn6_hpy',0,'joined',0,'Anna',1798714548);
INSERT INTO "entries" VALUES('9eDKqbn6_hpy',1,'sealed',0,'0da9650e1b4bcf894e142ccda60a3724949f07e73474a9526635060b6649eab3',1798714548);
INSERT INTO "entries" VALUES('9eDKqbn6_hpy',2,'joined',1,'Béla',1798714548);
INSERT INTO "entries" VALUES('9eDKqbn6_hpy',3,'resigned',0,'',1798714548);
INSERT INTO "entries" VALUES('7I5UuhkAUlyG',0,'joined',0,'Anna',1798714549);
INSERT INTO "entries" VALUES('7I5UuhkAUlyG',1,'sealed',0,'0d2239254917b60a29ef88044474625c2bca18dff7264915cb8abd44d9ed6e6a',1798714549);
INSERT INTO "entries" VALUES('7I5UuhkAUlyG',2,'joined',1,'Béla',1798714549);
INSERT INTO "entries" VALUES('7I5UuhkAUlyG',3,'resigned',0,'',1798714549);
INSERT INTO "entries" VALUES('9eDKqbn6_hpy',4,'offered',0,'',1798714549);
INSERT INTO "entries" VALUES('9eDKqbn6_hpy',5,'left',0,'',1798714549);
INSERT INTO "entries" VALUES('7I5UuhkAUlyG',4,'left',0,'',1798714549);
INSERT INTO "entries" VALUES('m6MfQr4Sab_q',0,'joined',0,'Anna',1798714550);
INSERT INTO "entries" VALUES('m6MfQr4Sab_q',1,'bot_joined',1,'17537102079524152943/1 simple',1798714550);
INSERT INTO "entries" VALUES('m6MfQr4Sab_q',2,'sealed',0,'83a6896bed6f417fb44ef73caeae5e02710b65da1e6241cdb55cd6a0746d527e',1798714550);
CREATE TABLE grants (
	holder VARCHAR(80) NOT NULL, 
	subject VARCHAR(32) NOT NULL, 
	name VARCHAR(64) NOT NULL, 
	seat INTEGER NOT NULL, 
	role VARCHAR(32) NOT NULL, 
	time BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_grants PRIMARY KEY (holder, name, seat)
);
INSERT INTO "grants" VALUES('67f8620098e5266324455dd039f38108','table','9eDKqbn6_hpy',1,'owner',1798714548,'');
INSERT INTO "grants" VALUES('b5df4afa49314fcb36a7e7adce8cad50a79a1406014ac23841a766f6bf436a4e','table','9eDKqbn6_hpy',1,'owner',1798714548,'');
INSERT INTO "grants" VALUES('67f8620098e5266324455dd039f38108','table','7I5UuhkAUlyG',1,'owner',1798714549,'');
INSERT INTO "grants" VALUES('4ac448397f80cbd8aa5be396f2430304386d5abee82bcd378f2ff9305b6976a1','table','7I5UuhkAUlyG',1,'owner',1798714549,'');
INSERT INTO "grants" VALUES('576a615a740d7fd358f4e8b50296c4d0','pad','4aedcaa747c148677959debce1add27ea7d5fcbf979afbfcad420eeb8209dc66',0,'owner',1798714549,'');
INSERT INTO "grants" VALUES('key:4aedcaa747c148677959debce1add27ea7d5fcbf979afbfcad420eeb8209dc66','pad','4aedcaa747c148677959debce1add27ea7d5fcbf979afbfcad420eeb8209dc66',0,'writer',1798714550,'');
INSERT INTO "grants" VALUES('4aedcaa747c148677959debce1add27ea7d5fcbf979afbfcad420eeb8209dc66','pad','4aedcaa747c148677959debce1add27ea7d5fcbf979afbfcad420eeb8209dc66',0,'reader',1798714549,'');
INSERT INTO "grants" VALUES('576a615a740d7fd358f4e8b50296c4d0','review','98c6747f347f5d5498d6ec172e25171a00d8a9d590bf32dbc0971fe4db4030fe',0,'owner',1798714549,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "rules_text": "classic:target=40", "deal_count": 1, "finished": true, "table": null, "seat": null, "lost": null, "totals": [46, 0], "bonuses": [{"seat": 0, "reason": "game_bonus", "points": 100, "count": 1}, {"seat": 0, "reason": "shutout_bonus", "points": 100, "count": 1}, {"seat": 0, "reason": "box_bonus", "points": 25, "count": 1}], "final_totals": [271, 0]}');
INSERT INTO "grants" VALUES('98c6747f347f5d5498d6ec172e25171a00d8a9d590bf32dbc0971fe4db4030fe','review','98c6747f347f5d5498d6ec172e25171a00d8a9d590bf32dbc0971fe4db4030fe',0,'reader',1798714550,'');
INSERT INTO "grants" VALUES('67f8620098e5266324455dd039f38108','pad','4aedcaa747c148677959debce1add27ea7d5fcbf979afbfcad420eeb8209dc66',0,'writer',1798714550,'');
INSERT INTO "grants" VALUES('67f8620098e5266324455dd039f38108','review','98c6747f347f5d5498d6ec172e25171a00d8a9d590bf32dbc0971fe4db4030fe',0,'reader',1798714550,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "rules_text": "classic:target=40", "deal_count": 1, "finished": true, "table": null, "seat": null, "lost": null, "totals": [46, 0], "bonuses": [{"seat": 0, "reason": "game_bonus", "points": 100, "count": 1}, {"seat": 0, "reason": "shutout_bonus", "points": 100, "count": 1}, {"seat": 0, "reason": "box_bonus", "points": 25, "count": 1}], "final_totals": [271, 0]}');
INSERT INTO "grants" VALUES('9e02de78f6dc11662dd1c9efb235f0feac810f7ff21c1bc519655a7a07802c76','pad','4aedcaa747c148677959debce1add27ea7d5fcbf979afbfcad420eeb8209dc66',0,'reader',1798714550,'');
INSERT INTO "grants" VALUES('c82a1ac5cd8fbbd86d571cce0ddc528e1dd23c359c581082d797cace229adfca','table','m6MfQr4Sab_q',0,'owner',1798714550,'');
INSERT INTO "grants" VALUES('key:07ab59f8a53b0b863ce47c4eda5121ff8d027ece5ef7e789e92ab88c04bc3502','pad','07ab59f8a53b0b863ce47c4eda5121ff8d027ece5ef7e789e92ab88c04bc3502',0,'owner',1798714550,'');
INSERT INTO "grants" VALUES('07ab59f8a53b0b863ce47c4eda5121ff8d027ece5ef7e789e92ab88c04bc3502','pad','07ab59f8a53b0b863ce47c4eda5121ff8d027ece5ef7e789e92ab88c04bc3502',0,'reader',1798714550,'');
INSERT INTO "grants" VALUES('81206807ea1d14408b7fc8ddc30caeaa345ca72ecb5a8b328e8ce4aaed8d4ca9','club','1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,'owner',1798760427,'');
INSERT INTO "grants" VALUES('37f3a0374f579a187d744f608a139292c9c6a8270b17d82a50a90f9204d5760e','club','1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',0,'reader',1798760428,'');
INSERT INTO "grants" VALUES('a428f1000ae8ad3df4573bf62cfc20f213287f0d6119d2deb7ba6189d05ab2c7','club','1dd4ec2f5660ee5adb288125b9344a3abcd90fff97991b07a98e766dae2c742a',3001,'writer',1798760428,'');
CREATE TABLE pad_edits (
	pad_id VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, time BIGINT DEFAULT 1798714548 NOT NULL, 
	CONSTRAINT pk_pad_edits PRIMARY KEY (pad_id, position)
);
INSERT INTO "pad_edits" VALUES('4aedcaa747c148677959debce1add27ea7d5fcbf979afbfcad420eeb8209dc66',0,'{"names":["Őrs","Béla"],"rules":"romi","dealer":0}',1798714549);
INSERT INTO "pad_edits" VALUES('4aedcaa747c148677959debce1add27ea7d5fcbf979afbfcad420eeb8209dc66',1,'{"format":2,"time":1798714549,"id":null,"edit":{"type":"write","index":0,"deal":{"upcard":"7H","finish":{"by":"numbers","knocker":0,"deadwood":5,"loose":"8 4 2"}}}}',1798714549);
INSERT INTO "pad_edits" VALUES('07ab59f8a53b0b863ce47c4eda5121ff8d027ece5ef7e789e92ab88c04bc3502',0,'{"names":["A","B"],"rules":"romi","dealer":0}',1798714550);
CREATE TABLE presence (
	process VARCHAR(64) NOT NULL, 
	seen BIGINT NOT NULL, 
	seats TEXT NOT NULL, 
	CONSTRAINT pk_presence PRIMARY KEY (process)
);
CREATE TABLE records (
	id VARCHAR(64) NOT NULL, 
	text TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	CONSTRAINT pk_records PRIMARY KEY (id)
);
INSERT INTO "records" VALUES('98c6747f347f5d5498d6ec172e25171a00d8a9d590bf32dbc0971fe4db4030fe','Ginromi record 3
Rules: classic:target=40
Player 0: Anna
Player 1: Béla

Deal 1
Dealer: 1
Deck: AS 6H 2S 7H 3S 8H 4S KC 4H KD 4D KS 4C KH 9C 8S TC 5S JC 2D QC AC 2C 3C 5C 6C 7C 8C AD 3D 5D 6D 7D 8D 9D TD JD QD AH 2H 3H 5H 9H TH JH QH 6S 7S 9S TS JS QS
0: take
0: knock AS: 4C 4D 4H / 9C TC JC QC / 2S 3S 4S
Result: gin 46 0

Totals: 46 0
Final totals: 271 0
End: seat 0 wins
',1798714549);
CREATE TABLE reviews (
	id VARCHAR(64) NOT NULL, 
	summary TEXT NOT NULL, 
	replay TEXT NOT NULL, created BIGINT DEFAULT 1798714548 NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (id)
);
CREATE TABLE seats (
	table_id VARCHAR(64) NOT NULL, 
	seat INTEGER NOT NULL, 
	ticket_hash VARCHAR(64), 
	ticket_expires BIGINT, 
	claim_hash VARCHAR(64), 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, seat), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id), 
	CONSTRAINT uq_seats_ticket_hash UNIQUE (ticket_hash)
);
INSERT INTO "seats" VALUES('9eDKqbn6_hpy',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('9eDKqbn6_hpy',1,'77fdae1f6b455af37a1a941d4c157a4d416673ca4e24ba716c3dfa2e59f0620a',NULL,'64413826226ca2f87db3cd0b4ed737433e2b3f283b99ffafed4d9698f407922e');
INSERT INTO "seats" VALUES('7I5UuhkAUlyG',0,NULL,NULL,NULL);
INSERT INTO "seats" VALUES('7I5UuhkAUlyG',1,'2b8d081afd95dce46e0179ad81aba6cc0aaf5c33493910a268acc1e37965563c',NULL,'64413826226ca2f87db3cd0b4ed737433e2b3f283b99ffafed4d9698f407922e');
INSERT INTO "seats" VALUES('m6MfQr4Sab_q',0,NULL,NULL,NULL);
CREATE TABLE spent_tickets (
	ticket_hash VARCHAR(64) NOT NULL, 
	table_id VARCHAR(64) NOT NULL, 
	why VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_spent_tickets PRIMARY KEY (ticket_hash), 
	CONSTRAINT fk_spent_tickets_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
CREATE TABLE summaries (
	name VARCHAR(64) NOT NULL, 
	length INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_summaries PRIMARY KEY (name)
);
INSERT INTO "summaries" VALUES('7I5UuhkAUlyG',5,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "changed": 1798714549, "rules_text": "romi:deals=1", "finished_deals": 0, "in_deal": false, "position": 5, "deal_count": 0, "awaited": [], "deadline": null, "end": {"winner": 1, "ending": "resignation"}, "offer": null, "declined": null, "rematch": null, "left": [0], "unseen": [], "practice": false, "totals": [0, 0], "bonuses": [], "final_totals": [0, 0]}');
INSERT INTO "summaries" VALUES('9eDKqbn6_hpy',6,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "changed": 1798714549, "rules_text": "romi:deals=1", "finished_deals": 0, "in_deal": false, "position": 6, "deal_count": 0, "awaited": [], "deadline": null, "end": {"winner": 1, "ending": "resignation"}, "offer": null, "declined": null, "rematch": null, "left": [0], "unseen": [], "practice": false, "totals": [0, 0], "bonuses": [], "final_totals": [0, 0]}');
INSERT INTO "summaries" VALUES('4aedcaa747c148677959debce1add27ea7d5fcbf979afbfcad420eeb8209dc66',2,'{"names": ["\u0150rs", "B\u00e9la"], "position": 2, "changed": 1798714549, "rules_text": "romi", "finished": false, "totals": [25, -10], "bonuses": [], "final_totals": [25, -10]}');
CREATE TABLE tables (
	id VARCHAR(64) NOT NULL, 
	rules TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('9eDKqbn6_hpy','romi:deals=1',1798714548);
INSERT INTO "tables" VALUES('7I5UuhkAUlyG','romi:deals=1',1798714549);
INSERT INTO "tables" VALUES('m6MfQr4Sab_q','romi',1798714550);
CREATE INDEX ix_devices_player ON devices (player);
CREATE INDEX ix_device_links_player ON device_links (player);
CREATE INDEX ix_spent_tickets_table_id ON spent_tickets (table_id);
CREATE INDEX ix_grants_name ON grants (name);
COMMIT;
