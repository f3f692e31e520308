-- A database of version 3, with every kind of entry and of pad edit. Its keys are in database-3.json.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('3');
CREATE TABLE entries (
	table_id VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (table_id, position), 
	CONSTRAINT fk_entries_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',0,'joined',0,'Anna');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',1,'bot_joined',1,'17704042808120752017/ greedy');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',2,'sealed',0,'7bd5d47e446fcec2a3d811736110e5781bcccea696762e6116c6e9c92d99bf35');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',3,'committed',0,'ef199cf4648aac8a3a6cf0a32884a72a2cd7716f01f1e4e03e61c0829b257a8c');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',4,'revealed',0,'cf9bd54b03e369ca58aec5dedfc2029288371d8200518523382afc9fcef4dfc4');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',5,'moved',1,'pass');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',6,'moved',0,'pass');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',7,'moved',1,'draw');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',8,'moved',1,'discard TH');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',9,'moved',0,'draw');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',10,'moved',0,'discard KD');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',11,'moved',1,'draw');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',12,'moved',1,'discard QD');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',13,'moved',0,'draw');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',14,'moved',0,'discard TC');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',15,'moved',1,'take');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',16,'moved',1,'discard TS');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',17,'moved',0,'draw');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',18,'moved',0,'discard QS');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',19,'moved',1,'draw');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',20,'moved',1,'discard 8S');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',21,'moved',0,'draw');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',22,'moved',0,'discard KH');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',23,'moved',1,'draw');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',24,'moved',1,'discard 6S');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',25,'moved',0,'draw');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',26,'moved',0,'discard TD');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',27,'moved',1,'draw');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',28,'moved',1,'knock 5S: 8C 9C TC JC QC KC');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',29,'sealed',0,'8c2e0718822ce47ca8c74107e66cb0e4b2b3f4d58d82ca6386d2c96e760e819b');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',30,'committed',0,'ddce72722610bf2a93e18324e61264d0df2943e56aba580d70ece9204fab0c33');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',31,'revealed',0,'27567e31ff53c59f52c7217f903ba5e8a79a853edc34fa1b6160e06b57d97988');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',32,'moved',1,'take');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',33,'moved',1,'discard TH');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',34,'hinted',0,'');
INSERT INTO "entries" VALUES('rfS9c1JNKNh4',35,'seat_moved',0,'85d0b0d66ee26966e8e62dcd4940ed1516faf1b30887fdf1082fe230139b59dc');
INSERT INTO "entries" VALUES('NpcilO9VWbnr',0,'joined',0,'Anna');
INSERT INTO "entries" VALUES('NpcilO9VWbnr',1,'bot_joined',1,'3542521163938026903/6ad8498c5ba3 expert');
INSERT INTO "entries" VALUES('NpcilO9VWbnr',2,'set_up',0,'3D 6D TH 6C 3C 5D QD 7C 8C 4S 9C 4D AS QS 2S 9D 8S 5C TS KS JH JC KD 6S TC 3S QC KH 5S TD KC 7D JS 9H 6H 2H 2D JD 5H 8D AD 4C 9S AH 7H AC 3H 4H QH 7S 8H 2C');
INSERT INTO "entries" VALUES('NpcilO9VWbnr',3,'moved',1,'pass');
INSERT INTO "entries" VALUES('_QO59x5qPhW7',0,'joined',0,'Anna');
INSERT INTO "entries" VALUES('_QO59x5qPhW7',1,'sealed',0,'b99e8306dda748a61e029a8a3f415b024a146cf0d98a98e1cf999661f967bdaf');
INSERT INTO "entries" VALUES('_QO59x5qPhW7',2,'joined',1,'Béla');
INSERT INTO "entries" VALUES('_QO59x5qPhW7',3,'resigned',0,'');
INSERT INTO "entries" VALUES('_QO59x5qPhW7',4,'offered',0,'');
INSERT INTO "entries" VALUES('_QO59x5qPhW7',5,'declined',1,'');
INSERT INTO "entries" VALUES('_QO59x5qPhW7',6,'offered',1,'');
INSERT INTO "entries" VALUES('_QO59x5qPhW7',7,'rematched',0,'WlRQJWO0Ug0y');
INSERT INTO "entries" VALUES('WlRQJWO0Ug0y',0,'joined',0,'Anna');
INSERT INTO "entries" VALUES('WlRQJWO0Ug0y',1,'joined',1,'Béla');
INSERT INTO "entries" VALUES('WlRQJWO0Ug0y',2,'sealed',0,'df0e7337420c13f8f5d40f6ce079d1b987376f07bcb81287fdc8c0388fe881c3');
INSERT INTO "entries" VALUES('ezqEXQh6RJM_',0,'joined',0,'Anna');
INSERT INTO "entries" VALUES('ezqEXQh6RJM_',1,'bot_joined',1,'11557953466533899760/ cheat');
INSERT INTO "entries" VALUES('ezqEXQh6RJM_',2,'sealed',0,'a90802389a78cdc29492a875f74ac6f3aa202f4ad9892fed75598005bac48a6a');
INSERT INTO "entries" VALUES('ezqEXQh6RJM_',3,'committed',0,'9bd23560973be9829cb2a5d6339121e3d6474898c8776196e231d0cc00d25a0b');
INSERT INTO "entries" VALUES('ezqEXQh6RJM_',4,'revealed',0,'cc924861cad15d30b6cf5cab8bd7464f0da648f05c7c8ff8ea8d1c7f4e69b086');
INSERT INTO "entries" VALUES('ezqEXQh6RJM_',5,'moved',0,'pass');
INSERT INTO "entries" VALUES('ezqEXQh6RJM_',6,'forfeited',1,'played "draw": the upcard is on offer: take it or pass');
INSERT INTO "entries" VALUES('mBtT5FF9g7nR',0,'joined',0,'Anna');
INSERT INTO "entries" VALUES('mBtT5FF9g7nR',1,'sealed',0,'9e826bd6f0a890ea47ca738eb48c14ec53676da43f9e9919878d972f9a451da1');
CREATE TABLE pad_edits (
	pad_id VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_pad_edits PRIMARY KEY (pad_id, position)
);
INSERT INTO "pad_edits" VALUES('d6749e34283e696b986156c38a6de0b60101b8c0b307ac8cc38d54bcf636c7b4',0,'{"names":["Anna","Béla"],"rules":"romi","dealer":0}');
INSERT INTO "pad_edits" VALUES('d6749e34283e696b986156c38a6de0b60101b8c0b307ac8cc38d54bcf636c7b4',1,'{"type":"dealer","seat":1}');
INSERT INTO "pad_edits" VALUES('d6749e34283e696b986156c38a6de0b60101b8c0b307ac8cc38d54bcf636c7b4',2,'{"type":"upcard","card":"7H"}');
INSERT INTO "pad_edits" VALUES('d6749e34283e696b986156c38a6de0b60101b8c0b307ac8cc38d54bcf636c7b4',3,'{"type":"write","index":0,"deal":{"upcard":"7H","finish":{"by":"numbers","knocker":0,"deadwood":5,"loose":"8 4 2"}}}');
INSERT INTO "pad_edits" VALUES('d6749e34283e696b986156c38a6de0b60101b8c0b307ac8cc38d54bcf636c7b4',4,'{"type":"write","index":1,"deal":{"upcard":"7H","finish":{"by":"cards","knocker":0,"hands":["AS 2S 3S 4H 4D 4C 9C TC JC 5D","6H 7H 8H KC KD KS KH 8S 4S 2D"],"melds":null}}}');
INSERT INTO "pad_edits" VALUES('d6749e34283e696b986156c38a6de0b60101b8c0b307ac8cc38d54bcf636c7b4',5,'{"type":"remove","index":1}');
INSERT INTO "pad_edits" VALUES('d6749e34283e696b986156c38a6de0b60101b8c0b307ac8cc38d54bcf636c7b4',6,'{"type":"write","index":1,"deal":{"upcard":"2C","finish":null}}');
INSERT INTO "pad_edits" VALUES('d6749e34283e696b986156c38a6de0b60101b8c0b307ac8cc38d54bcf636c7b4',7,'{"type":"undo"}');
INSERT INTO "pad_edits" VALUES('d6749e34283e696b986156c38a6de0b60101b8c0b307ac8cc38d54bcf636c7b4',8,'{"type":"names","names":["Őrs","Béla"]}');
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
INSERT INTO "records" VALUES('3eddfec8a8b1c8b2a26bc2b3fb756a65d305be284763af823cf3095b73481ecc','Ginromi record 1
Rules: romi:deals=2
Player 0: Anna
Bot 1: greedy

Deal 1
Dealer: 0
Deck: 3D 6D TH 6C 3C 5D QD 7C 8C 4S 9C 4D AS QS 2S 9D 8S 5C TS KS JH JC KD 6S TC 3S QC KH 5S TD KC 7D JS 9H 6H 2H 2D JD 5H 8D AD 4C 9S AH 7H AC 3H 4H QH 7S 8H 2C
Commitment: a2b7b75d858f53a2c80e648ae626f2606a4678afb8d03a85ac0c850ff5ee6f59
Secret: 7bd5d47e446fcec2a3d811736110e5781bcccea696762e6116c6e9c92d99bf35
Added 0: cf9bd54b03e369ca58aec5dedfc2029288371d8200518523382afc9fcef4dfc4
1: pass
0: pass
1: draw
1: discard TH
0: draw
0: discard KD
1: draw
1: discard QD
0: draw
0: discard TC
1: take
1: discard TS
0: draw
0: discard QS
1: draw
1: discard 8S
0: draw
0: discard KH
1: draw
1: discard 6S
0: draw
0: discard TD
1: draw
1: knock 5S: 8C 9C TC JC QC KC
Result: knock -17 25

Totals: -17 25
End: unfinished
',1798214370);
CREATE TABLE reviews (
	id VARCHAR(64) NOT NULL, 
	summary TEXT NOT NULL, 
	replay TEXT NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (id)
);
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
INSERT INTO "seats" VALUES('rfS9c1JNKNh4',0,'85d0b0d66ee26966e8e62dcd4940ed1516faf1b30887fdf1082fe230139b59dc','3b0b512004eea5356b64ade0b55a789a413e49de89813842ad1cf880d0da25d5',1798215270,'64413826226ca2f87db3cd0b4ed737433e2b3f283b99ffafed4d9698f407922e');
INSERT INTO "seats" VALUES('NpcilO9VWbnr',0,'822c1daa0e0d860bde072d41e1e912e6e1c0e12f427a5e50446b0348fb01f66a',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('_QO59x5qPhW7',0,'f44605a56b4c27e5fa5b41ee8b6b014812d806cccf89b242b86aeaf4f82e0c85',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('_QO59x5qPhW7',1,'1c6142959ffc41a64e7a495b76c1b1f3609f656445db36abc2f4074327da9018','38eea3fd18d67bf2d9c442b1770c752afa7b78092a00e01f3f5ae94c66ad3ab8',NULL,'64413826226ca2f87db3cd0b4ed737433e2b3f283b99ffafed4d9698f407922e');
INSERT INTO "seats" VALUES('WlRQJWO0Ug0y',0,'f44605a56b4c27e5fa5b41ee8b6b014812d806cccf89b242b86aeaf4f82e0c85',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('WlRQJWO0Ug0y',1,'1c6142959ffc41a64e7a495b76c1b1f3609f656445db36abc2f4074327da9018',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('ezqEXQh6RJM_',0,'cb5f08c4ba4ca0693bc89d60d6339f380970f00d6392ceb9da9d02d1187a6858',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('mBtT5FF9g7nR',0,'1dc5ee0d88b610ce2ea5927d8f125bea8d4bdee15473f7e8d9d702049af08ad3',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('mBtT5FF9g7nR',1,NULL,'fb2ed0e86145f155a003ecec647038bafd5e7854b8a24a98f7693c30f0ee43af',NULL,NULL);
CREATE TABLE tables (
	id VARCHAR(64) NOT NULL, 
	rules TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('rfS9c1JNKNh4','romi:deals=2',1798214368);
INSERT INTO "tables" VALUES('NpcilO9VWbnr','romi:deals=1',1798214370);
INSERT INTO "tables" VALUES('_QO59x5qPhW7','romi',1798214370);
INSERT INTO "tables" VALUES('WlRQJWO0Ug0y','romi',1798214370);
INSERT INTO "tables" VALUES('ezqEXQh6RJM_','romi',1798214370);
INSERT INTO "tables" VALUES('mBtT5FF9g7nR','romi',1798214371);
CREATE INDEX ix_seats_secret_hash ON seats (secret_hash);
COMMIT;
