BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('4');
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
INSERT INTO "devices" VALUES('31d1cd451a603ef23e1ff87b55eae7015e4ee89e1aa352b6f18117d234f80e7c',NULL,'',1798714098);
INSERT INTO "devices" VALUES('7bc3972a14e821558a7ba5fa0bc21474c757dcc83987e1779822336e993bb7ad','fa391d77888dfc213ceb997ad090a041','Test',1798714102);
INSERT INTO "devices" VALUES('baa972a7663a29da8abed5265bc5a56430ec493eba94694654a35b762ee3bc03','fe5760f0835c55be13cd7643aad7a0a1','Test',1798714103);
CREATE TABLE entries (
	table_id VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, time BIGINT DEFAULT 1798714097 NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (table_id, position), 
	CONSTRAINT fk_entries_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "entries" VALUES('krmr1yUQGLnj',0,'joined',0,'Anna',1798714098);
INSERT INTO "entries" VALUES('krmr1yUQGLnj',1,'sealed',0,'b17992d191b9ba334a96979674817ff493c43fcf220e515ed880a5d18b081feb',1798714098);
INSERT INTO "entries" VALUES('krmr1yUQGLnj',2,'joined',1,'Béla',1798714099);
INSERT INTO "entries" VALUES('krmr1yUQGLnj',3,'resigned',0,'',1798714099);
INSERT INTO "entries" VALUES('SyxJyqKtqGde',0,'joined',0,'Anna',1798714099);
INSERT INTO "entries" VALUES('SyxJyqKtqGde',1,'sealed',0,'f4d8a1d246ed7b7208f3246ecf2715d3af358322cdcde8639a38b63d0f23f44f',1798714099);
INSERT INTO "entries" VALUES('SyxJyqKtqGde',2,'joined',1,'Béla',1798714099);
INSERT INTO "entries" VALUES('SyxJyqKtqGde',3,'resigned',0,'',1798714099);
INSERT INTO "entries" VALUES('krmr1yUQGLnj',4,'offered',0,'',1798714099);
INSERT INTO "entries" VALUES('4IvZyFLJfNII',0,'joined',0,'Anna',1798714103);
INSERT INTO "entries" VALUES('4IvZyFLJfNII',1,'bot_joined',1,'10700231737519461006/ simple',1798714103);
INSERT INTO "entries" VALUES('4IvZyFLJfNII',2,'sealed',0,'42df036f137c2560deeedd8d3847760e2001420b86fcfd9103fb81907ad972d3',1798714103);
CREATE TABLE holdings (
	holder VARCHAR(64) NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	name VARCHAR(64) NOT NULL, 
	time BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_holdings PRIMARY KEY (holder, kind, name)
);
INSERT INTO "holdings" VALUES('fa391d77888dfc213ceb997ad090a041','seat','623c5d26dbd4af4f4fb2521229620e04961a567a545d97557d37a9bb50b3fe6a',1798714099,'');
INSERT INTO "holdings" VALUES('fe5760f0835c55be13cd7643aad7a0a1','seat','a855006ba65e74b8c09a7e684e3eeacb041593c7415f7b47e79918a707d6e7e3',1798714099,'');
INSERT INTO "holdings" VALUES('fa391d77888dfc213ceb997ad090a041','seat','b94a94d741f6ed6680b9b2c9f242bc2927f65ef2f19e311d4d3a017b8a9f3085',1798714099,'');
INSERT INTO "holdings" VALUES('fe5760f0835c55be13cd7643aad7a0a1','removed','SyxJyqKtqGde',1798714100,'');
INSERT INTO "holdings" VALUES('fe5760f0835c55be13cd7643aad7a0a1','pad','73dd9fed88b8a59a372fb4940ec6220755fa020fa788b419211d1012c3f6b75f',1798714100,'');
INSERT INTO "holdings" VALUES('fe5760f0835c55be13cd7643aad7a0a1','review','98c6747f347f5d5498d6ec172e25171a00d8a9d590bf32dbc0971fe4db4030fe',1798714101,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "totals": [46, 0], "bonuses": [{"seat": 0, "reason": "game_bonus", "points": 100, "count": 1}, {"seat": 0, "reason": "shutout_bonus", "points": 100, "count": 1}, {"seat": 0, "reason": "box_bonus", "points": 25, "count": 1}], "final_totals": [271, 0], "table": null, "seat": null, "lost": null}');
INSERT INTO "holdings" VALUES('fa391d77888dfc213ceb997ad090a041','pad','73dd9fed88b8a59a372fb4940ec6220755fa020fa788b419211d1012c3f6b75f',1798714102,'');
INSERT INTO "holdings" VALUES('fa391d77888dfc213ceb997ad090a041','review','98c6747f347f5d5498d6ec172e25171a00d8a9d590bf32dbc0971fe4db4030fe',1798714102,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "totals": [46, 0], "bonuses": [{"seat": 0, "reason": "game_bonus", "points": 100, "count": 1}, {"seat": 0, "reason": "shutout_bonus", "points": 100, "count": 1}, {"seat": 0, "reason": "box_bonus", "points": 25, "count": 1}], "final_totals": [271, 0], "table": null, "seat": null, "lost": null}');
INSERT INTO "holdings" VALUES('9bbc760ed758a24b9091c7d29cd9bc7584ba308eb563e793f6836a88894fae72','followed_pad','73dd9fed88b8a59a372fb4940ec6220755fa020fa788b419211d1012c3f6b75f',1798714103,'');
CREATE TABLE pad_edits (
	pad_id VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, time BIGINT DEFAULT 1798714097 NOT NULL, 
	CONSTRAINT pk_pad_edits PRIMARY KEY (pad_id, position)
);
INSERT INTO "pad_edits" VALUES('73dd9fed88b8a59a372fb4940ec6220755fa020fa788b419211d1012c3f6b75f',0,'{"names":["Őrs","Béla"],"rules":"romi","dealer":1}',1798714100);
INSERT INTO "pad_edits" VALUES('73dd9fed88b8a59a372fb4940ec6220755fa020fa788b419211d1012c3f6b75f',1,'{"format":2,"time":1798714100,"id":null,"edit":{"type":"write","index":0,"deal":{"upcard":"7H","finish":{"by":"numbers","knocker":0,"deadwood":5,"loose":"8 4 2"}}}}',1798714100);
INSERT INTO "pad_edits" VALUES('f34e8f763a14fc7169c276d5e8a539b4e664805dd39c5f1290030090242146da',0,'{"names":["A","B"],"rules":"romi","dealer":1}',1798714103);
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
',1798714101);
CREATE TABLE reviews (
	id VARCHAR(64) NOT NULL, 
	summary TEXT NOT NULL, 
	replay TEXT NOT NULL, created BIGINT DEFAULT 1798714097 NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (id)
);
CREATE TABLE revoked_secrets (
	secret_hash VARCHAR(64) NOT NULL, 
	time BIGINT NOT NULL, 
	CONSTRAINT pk_revoked_secrets PRIMARY KEY (secret_hash)
);
INSERT INTO "revoked_secrets" VALUES('2e39471acc8e1d3d883204f76188ce047a3e2a56675256755f7f194556ec48b3',1798714100056);
CREATE TABLE seats (
	table_id VARCHAR(64) NOT NULL, 
	seat INTEGER NOT NULL, 
	secret_hash VARCHAR(64), 
	ticket_hash VARCHAR(64), 
	ticket_expires BIGINT, 
	claim_hash VARCHAR(64), 
	CONSTRAINT pk_seats PRIMARY KEY (table_id, seat), 
	CONSTRAINT fk_seats_table_id FOREIGN KEY(table_id) REFERENCES tables (id), 
	CONSTRAINT uq_seats_ticket_hash UNIQUE (ticket_hash)
);
INSERT INTO "seats" VALUES('krmr1yUQGLnj',0,'2e39471acc8e1d3d883204f76188ce047a3e2a56675256755f7f194556ec48b3',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('krmr1yUQGLnj',1,'623c5d26dbd4af4f4fb2521229620e04961a567a545d97557d37a9bb50b3fe6a','6e24439eae3ac5cb22b5c277c5ae7bf1accff42e733966da26f905039a89b108',NULL,'64413826226ca2f87db3cd0b4ed737433e2b3f283b99ffafed4d9698f407922e');
INSERT INTO "seats" VALUES('SyxJyqKtqGde',0,'a855006ba65e74b8c09a7e684e3eeacb041593c7415f7b47e79918a707d6e7e3',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('SyxJyqKtqGde',1,'b94a94d741f6ed6680b9b2c9f242bc2927f65ef2f19e311d4d3a017b8a9f3085','94b221fe5774bda4254f7ebbe209007185e3fc34f94d81c74f4a992bbcc70941',NULL,'64413826226ca2f87db3cd0b4ed737433e2b3f283b99ffafed4d9698f407922e');
INSERT INTO "seats" VALUES('4IvZyFLJfNII',0,'ce661e40780a46ea7cc0f7f1fa44c1c0cde2b08e81d44613997e71502fb5b280',NULL,NULL,NULL);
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
INSERT INTO "summaries" VALUES('krmr1yUQGLnj',5,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "changed": 1798714099, "position": 5, "deal_count": 0, "awaited": [], "deadline": null, "end": {"winner": 1, "ending": "resignation"}, "offer": 0, "rematch": null, "practice": false, "totals": [0, 0], "bonuses": [], "final_totals": [0, 0]}');
INSERT INTO "summaries" VALUES('SyxJyqKtqGde',4,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "changed": 1798714099, "position": 4, "deal_count": 0, "awaited": [], "deadline": null, "end": {"winner": 1, "ending": "resignation"}, "offer": null, "rematch": null, "practice": false, "totals": [0, 0], "bonuses": [], "final_totals": [0, 0]}');
INSERT INTO "summaries" VALUES('73dd9fed88b8a59a372fb4940ec6220755fa020fa788b419211d1012c3f6b75f',2,'{"names": ["\u0150rs", "B\u00e9la"], "position": 2, "changed": 1798714100, "totals": [25, -10], "bonuses": [], "final_totals": [25, -10]}');
CREATE TABLE tables (
	id VARCHAR(64) NOT NULL, 
	rules TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('krmr1yUQGLnj','romi:deals=1',1798714098);
INSERT INTO "tables" VALUES('SyxJyqKtqGde','romi:deals=1',1798714099);
INSERT INTO "tables" VALUES('4IvZyFLJfNII','romi',1798714103);
CREATE INDEX ix_seats_secret_hash ON seats (secret_hash);
CREATE INDEX ix_devices_player ON devices (player);
CREATE INDEX ix_device_links_player ON device_links (player);
CREATE INDEX ix_holdings_name ON holdings (name);
CREATE INDEX ix_revoked_secrets_time ON revoked_secrets (time);
CREATE INDEX ix_spent_tickets_table_id ON spent_tickets (table_id);
COMMIT;
