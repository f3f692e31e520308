-- A database of version 4, with players and their devices. Its keys are in database-4.json.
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
INSERT INTO "device_links" VALUES('ca5061619e29826a0fd8a1dadbc949c5db2cf287acc73b357aced265c694d5fb','f064a6f779bdda5e8326737949cb5934',NULL,'b1d788b0231af633895db1d0dbc8e30995360ea08220fed87494569df34ab89d');
CREATE TABLE devices (
	key_hash VARCHAR(64) NOT NULL, 
	player VARCHAR(64), 
	label TEXT NOT NULL, 
	seen BIGINT NOT NULL, 
	CONSTRAINT pk_devices PRIMARY KEY (key_hash)
);
INSERT INTO "devices" VALUES('4c81f5775181172f700ab56fac6130a98259133c668fb0a59824d014bbfd2411',NULL,'',1798283186);
INSERT INTO "devices" VALUES('b1d788b0231af633895db1d0dbc8e30995360ea08220fed87494569df34ab89d','f064a6f779bdda5e8326737949cb5934','Mac, Firefox',1798283191);
INSERT INTO "devices" VALUES('b8cb907c59c111bf0392b3fe093e648d30dd8194ea1a7cb72b7db197c768966d','3cb756fe30f79d80c2c39314b70061e5','',1798283187);
CREATE TABLE entries (
	table_id VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, time BIGINT DEFAULT 1798283184 NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (table_id, position), 
	CONSTRAINT fk_entries_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "entries" VALUES('TM0q9eR7-78o',0,'joined',0,'Anna',1798283185);
INSERT INTO "entries" VALUES('TM0q9eR7-78o',1,'bot_joined',1,'6309777070923601130/ simple',1798283185);
INSERT INTO "entries" VALUES('TM0q9eR7-78o',2,'sealed',0,'613d342b8a55d690042c0b1a4029c31b485aa574c1bf65dbf1af65d8a2624270',1798283185);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',0,'joined',0,'Anna',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',1,'bot_joined',1,'658658784125357965/ simple',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',2,'sealed',0,'30e2a4e281204a341e8546e45af49c0579996d629b6154b4c1e02faf35761d4f',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',3,'committed',0,'08355524a2bc988f13807c4804014b91d08a988690953f5135c816f41a9d39ab',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',4,'revealed',0,'a2ffe54bd118a2c960d75473ae4437abf57389748cfd14586eb52cd9cca047b5',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',5,'moved',0,'take',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',6,'moved',0,'discard TC',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',7,'moved',1,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',8,'moved',1,'discard KH',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',9,'moved',0,'take',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',10,'moved',0,'discard TD',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',11,'moved',1,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',12,'moved',1,'discard QD',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',13,'moved',0,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',14,'moved',0,'discard 9D',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',15,'moved',1,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',16,'moved',1,'discard QS',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',17,'moved',0,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',18,'moved',0,'discard TS',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',19,'moved',1,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',20,'moved',1,'discard 7S',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',21,'moved',0,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',22,'moved',0,'discard 7C',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',23,'moved',1,'take',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',24,'moved',1,'discard 7H',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',25,'moved',0,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',26,'moved',0,'discard 5S',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',27,'moved',1,'take',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',28,'moved',1,'discard 6D',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',29,'moved',0,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',30,'moved',0,'discard 3D',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',31,'moved',1,'take',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',32,'moved',1,'discard 5H',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',33,'moved',0,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',34,'moved',0,'discard 8S',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',35,'moved',1,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',36,'moved',1,'discard 5S',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',37,'moved',0,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',38,'moved',0,'discard 8H',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',39,'moved',1,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',40,'moved',1,'discard 6H',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',41,'moved',0,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',42,'moved',0,'discard 9S',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',43,'moved',1,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',44,'moved',1,'discard KS',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',45,'moved',0,'draw',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',46,'moved',0,'discard 3H',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',47,'moved',1,'take',1798283186);
INSERT INTO "entries" VALUES('vGp9mQRiENvh',48,'moved',1,'knock 2H: 2C 3C 4C 5C 6C 7C / 3D 3H 3S',1798283187);
INSERT INTO "entries" VALUES('TuJDDDMdsMsm',0,'joined',0,'Anna',1798023987);
INSERT INTO "entries" VALUES('TuJDDDMdsMsm',1,'sealed',0,'e84d96fccd5338b33f2ec0bff0c3e948f1c03601fb13a06418b49c5c9b6f082c',1798023987);
INSERT INTO "entries" VALUES('TuJDDDMdsMsm',2,'joined',1,'Béla',1798023987);
INSERT INTO "entries" VALUES('TuJDDDMdsMsm',3,'committed',0,'92096b298bd3901f372b0138ca0588ab9e8f8b1aa29264b377d48eae49c53398',1798023988);
INSERT INTO "entries" VALUES('TuJDDDMdsMsm',4,'committed',1,'e982b416b8ed2e73a799cbb9844f790f6a4018b1894559611451b6494255f883',1798023988);
INSERT INTO "entries" VALUES('TuJDDDMdsMsm',5,'revealed',0,'1cadb596976c996d90dae5ceb2bd3879b72e43f204bbcc0e5c9682e9e64d1f54',1798023988);
INSERT INTO "entries" VALUES('TuJDDDMdsMsm',6,'revealed',1,'f88ea6739566e0e79ac315368dd3a4d39efb28d772d7622c1e11fc09fcbad9ec',1798023988);
INSERT INTO "entries" VALUES('TuJDDDMdsMsm',7,'sealed',0,'68b6771648dfd6a03c6a995019c1d7247efabc0125c432a23e45dd4b5f1290f7',1798023988);
INSERT INTO "entries" VALUES('TuJDDDMdsMsm',8,'committed',0,'ad32f7e243d4244f61a84fcfdad73ba28bdc9279d6e5ed110c9e7978763566ee',1798023988);
INSERT INTO "entries" VALUES('TuJDDDMdsMsm',9,'claimed',0,'',1798283188);
INSERT INTO "entries" VALUES('hQnSzOb3Px3V',0,'joined',0,'Anna',1798023988);
INSERT INTO "entries" VALUES('hQnSzOb3Px3V',1,'sealed',0,'80aa37aa70b4e7f8a4e2398b9e40c6e474736248f32fdc4d469e4000fcf0468e',1798023988);
INSERT INTO "entries" VALUES('hQnSzOb3Px3V',2,'joined',1,'Béla',1798023989);
INSERT INTO "entries" VALUES('hQnSzOb3Px3V',3,'committed',0,'ca75a1f35352085023d38c99e60071639a3ae8b53a98f55d0be07f9c01b83742',1798023989);
INSERT INTO "entries" VALUES('hQnSzOb3Px3V',4,'committed',1,'3478179c39380d492e3d7993955e17b668025c3b95639f5406199ba482688c18',1798023989);
INSERT INTO "entries" VALUES('hQnSzOb3Px3V',5,'revealed',0,'6ec63bf8d1d200026efe708d1882f7633286e294a367a24f7ac2b9feeecf8986',1798023989);
INSERT INTO "entries" VALUES('hQnSzOb3Px3V',6,'revealed',1,'374438d2d338623603ae498ff3014f75247624c14ff8d992b85514ff525a73a9',1798023989);
INSERT INTO "entries" VALUES('hQnSzOb3Px3V',7,'sealed',0,'33ef176425d812824c92cc0b548c9f4fe35e42d20da25e5dc6b47d283fe7c4a4',1798023989);
INSERT INTO "entries" VALUES('hQnSzOb3Px3V',8,'committed',0,'5edfb2f409fb35b7b7ac05895daa46b0f001446239b1e4bee7a3d1efcae44160',1798023989);
INSERT INTO "entries" VALUES('hQnSzOb3Px3V',9,'called_off',1,'',1798283190);
INSERT INTO "entries" VALUES('y0lLv1CvyPP2',0,'joined',0,'Anna',1798283190);
INSERT INTO "entries" VALUES('y0lLv1CvyPP2',1,'sealed',0,'4ebfa66babe4f0cf8cf00ceda18f601264ec9f1a1e69dcd00062a4e884dc8797',1798283190);
INSERT INTO "entries" VALUES('y0lLv1CvyPP2',2,'joined',1,'Béla',1798283191);
INSERT INTO "entries" VALUES('y0lLv1CvyPP2',3,'committed',0,'928881efe4aec11bfc9d7d0d05020d60a132b2db5238540d3fd19510d6dcd353',1798283191);
INSERT INTO "entries" VALUES('y0lLv1CvyPP2',4,'committed',1,'ebca54eb9e8ccdc7cc8476b90a4abb1db105d045088dc4ca53e485217ebdd957',1798283191);
INSERT INTO "entries" VALUES('y0lLv1CvyPP2',5,'revealed',0,'73148f3e5f6c50b834350ac7c6e5f6cb540b8003872140ae335f8486346d21e4',1798283191);
INSERT INTO "entries" VALUES('y0lLv1CvyPP2',6,'revealed',1,'d06ef11e6f5f375a092e36e1eeb0ef4b47887c10df54938e023e400abcbdf6f4',1798283191);
INSERT INTO "entries" VALUES('y0lLv1CvyPP2',7,'sealed',0,'3c238980ae92be91728768f660410df47de113a1ced130f95220081c44e97dfc',1798283191);
INSERT INTO "entries" VALUES('y0lLv1CvyPP2',8,'committed',0,'507ec9e98adece127b2f40afddfcdd0bc6eef1c33e3d65263d435253c3425396',1798283191);
CREATE TABLE holdings (
	holder VARCHAR(64) NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	name VARCHAR(64) NOT NULL, 
	time BIGINT NOT NULL, 
	note TEXT NOT NULL, 
	CONSTRAINT pk_holdings PRIMARY KEY (holder, kind, name)
);
INSERT INTO "holdings" VALUES('f064a6f779bdda5e8326737949cb5934','seat','e2ccd2a7814d0588b48e5c730565edfbda38095114cc760641271930aac29275',1798283185,'');
INSERT INTO "holdings" VALUES('f064a6f779bdda5e8326737949cb5934','seat','afa8f4033458acd5a6faebf23b6580c04c0b25a501651a895daa88089b9ad79a',1798283186,'');
INSERT INTO "holdings" VALUES('f064a6f779bdda5e8326737949cb5934','review','fd1a93f69a99ac7d38a859a388df422fd5928135b46072ba36ab8be6297125ac',1798283187,'{"players": [{"name": "Anna", "bot": false}, {"name": "simple", "bot": true}], "totals": [-4, 25], "table": "vGp9mQRiENvh", "seat": 0, "lost": null}');
INSERT INTO "holdings" VALUES('f064a6f779bdda5e8326737949cb5934','removed','vGp9mQRiENvh',1798283187,'');
INSERT INTO "holdings" VALUES('f064a6f779bdda5e8326737949cb5934','pad','b2fee3987863248ee651e56247c1f02074c10644cdf1bb94bced82b1955c925d',1798283187,'');
INSERT INTO "holdings" VALUES('f064a6f779bdda5e8326737949cb5934','seat','70a20383bdfc18deadafb952cacd61e87cce59a4d5939272650fb71aea142740',1798283187,'');
INSERT INTO "holdings" VALUES('3cb756fe30f79d80c2c39314b70061e5','seat','f7771a1b5d3079134fdb0df3dfd7b2c91778839f401e47314e52837901dd8999',1798283187,'');
INSERT INTO "holdings" VALUES('f064a6f779bdda5e8326737949cb5934','seat','53bc643a66870ab7271ceb3ba84ff89cd2b889254d65f62ef2a9302a346364e9',1798283189,'');
INSERT INTO "holdings" VALUES('3cb756fe30f79d80c2c39314b70061e5','seat','5bb6e80c1db544e13d43f4e0eb7e163d5d4b3234b4cfe21e2633c25dd004e57f',1798283189,'');
INSERT INTO "holdings" VALUES('f064a6f779bdda5e8326737949cb5934','seat','b0263cb90e90bc068a2a1fc70d0c4b3054cc47183af138e0d8902f343951c84f',1798283190,'');
INSERT INTO "holdings" VALUES('3cb756fe30f79d80c2c39314b70061e5','seat','00bd9fa3bd8dce6d5a53e8b72e6f330445de164993e7cc23390dd44e2cad8263',1798283191,'');
CREATE TABLE pad_edits (
	pad_id VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	text TEXT NOT NULL, time BIGINT DEFAULT 1798283184 NOT NULL, 
	CONSTRAINT pk_pad_edits PRIMARY KEY (pad_id, position)
);
INSERT INTO "pad_edits" VALUES('b2fee3987863248ee651e56247c1f02074c10644cdf1bb94bced82b1955c925d',0,'{"names":["Őrs","Béla"],"rules":"romi","dealer":1}',1798283187);
INSERT INTO "pad_edits" VALUES('b2fee3987863248ee651e56247c1f02074c10644cdf1bb94bced82b1955c925d',1,'{"format":2,"time":1798283187,"id":null,"edit":{"type":"write","index":0,"deal":{"upcard":"7H","finish":{"by":"numbers","knocker":0,"deadwood":5,"loose":"8 4 2"}}}}',1798283187);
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
INSERT INTO "records" VALUES('fd1a93f69a99ac7d38a859a388df422fd5928135b46072ba36ab8be6297125ac','Ginromi record 1
Rules: romi:deals=1
Player 0: Anna
Bot 1: simple
Seed 1: 658658784125357965

Deal 1
Dealer: 1
Deck: TC QD AC 3C 4H QS 9D KH 4D 7H 2D 4C 7C 6C JH 2H QH 5H TD 3S 3D 7S 6D TH 5C TS 2C 4S 5S 3H 8S AD 8H 6H 9S KS 2S 9C KD AS JC 5D QC 9H 8C JS AH 6S KC JD 8D 7D
Commitment: 2c2ddd602719edb8ba9e422e3a8902ee9a6b3add88abb4e5110ef19f81cdeb02
Secret: 30e2a4e281204a341e8546e45af49c0579996d629b6154b4c1e02faf35761d4f
Added 0: a2ffe54bd118a2c960d75473ae4437abf57389748cfd14586eb52cd9cca047b5
0: take
0: discard TC
1: draw
1: discard KH
0: take
0: discard TD
1: draw
1: discard QD
0: draw
0: discard 9D
1: draw
1: discard QS
0: draw
0: discard TS
1: draw
1: discard 7S
0: draw
0: discard 7C
1: take
1: discard 7H
0: draw
0: discard 5S
1: take
1: discard 6D
0: draw
0: discard 3D
1: take
1: discard 5H
0: draw
0: discard 8S
1: draw
1: discard 5S
0: draw
0: discard 8H
1: draw
1: discard 6H
0: draw
0: discard 9S
1: draw
1: discard KS
0: draw
0: discard 3H
1: take
1: knock 2H: 2C 3C 4C 5C 6C 7C / 3D 3H 3S
Result: knock -4 25

Totals: -4 25
End: seat 1 wins
',1798283187);
CREATE TABLE reviews (
	id VARCHAR(64) NOT NULL, 
	summary TEXT NOT NULL, 
	replay TEXT NOT NULL, created BIGINT DEFAULT 1798283184 NOT NULL, 
	CONSTRAINT pk_reviews PRIMARY KEY (id)
);
CREATE TABLE revoked_secrets (
	secret_hash VARCHAR(64) NOT NULL, 
	time BIGINT NOT NULL, 
	CONSTRAINT pk_revoked_secrets PRIMARY KEY (secret_hash)
);
INSERT INTO "revoked_secrets" VALUES('53bc643a66870ab7271ceb3ba84ff89cd2b889254d65f62ef2a9302a346364e9',1798283191828);
INSERT INTO "revoked_secrets" VALUES('70a20383bdfc18deadafb952cacd61e87cce59a4d5939272650fb71aea142740',1798283191828);
INSERT INTO "revoked_secrets" VALUES('afa8f4033458acd5a6faebf23b6580c04c0b25a501651a895daa88089b9ad79a',1798283191828);
INSERT INTO "revoked_secrets" VALUES('b0263cb90e90bc068a2a1fc70d0c4b3054cc47183af138e0d8902f343951c84f',1798283191828);
INSERT INTO "revoked_secrets" VALUES('e2ccd2a7814d0588b48e5c730565edfbda38095114cc760641271930aac29275',1798283191828);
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
INSERT INTO "seats" VALUES('TM0q9eR7-78o',0,'e2ccd2a7814d0588b48e5c730565edfbda38095114cc760641271930aac29275',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('vGp9mQRiENvh',0,'afa8f4033458acd5a6faebf23b6580c04c0b25a501651a895daa88089b9ad79a',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('TuJDDDMdsMsm',0,'70a20383bdfc18deadafb952cacd61e87cce59a4d5939272650fb71aea142740',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('TuJDDDMdsMsm',1,'f7771a1b5d3079134fdb0df3dfd7b2c91778839f401e47314e52837901dd8999','98918887ed857458a7a796b8a3cb918bd20abb664aaf68d7becb846fcad576f8',NULL,'64413826226ca2f87db3cd0b4ed737433e2b3f283b99ffafed4d9698f407922e');
INSERT INTO "seats" VALUES('hQnSzOb3Px3V',0,'53bc643a66870ab7271ceb3ba84ff89cd2b889254d65f62ef2a9302a346364e9',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('hQnSzOb3Px3V',1,'5bb6e80c1db544e13d43f4e0eb7e163d5d4b3234b4cfe21e2633c25dd004e57f','0db72dfc0ea619f92242be08b036d3868d98836ad15a4208ad80c47f501f64cc',NULL,'64413826226ca2f87db3cd0b4ed737433e2b3f283b99ffafed4d9698f407922e');
INSERT INTO "seats" VALUES('y0lLv1CvyPP2',0,'b0263cb90e90bc068a2a1fc70d0c4b3054cc47183af138e0d8902f343951c84f',NULL,NULL,NULL);
INSERT INTO "seats" VALUES('y0lLv1CvyPP2',1,'00bd9fa3bd8dce6d5a53e8b72e6f330445de164993e7cc23390dd44e2cad8263','ab5394b1bbd97875459f7bf9c92f14bc61094da479e6c4d0fa869a2875f49118',NULL,'64413826226ca2f87db3cd0b4ed737433e2b3f283b99ffafed4d9698f407922e');
CREATE TABLE spent_tickets (
	ticket_hash VARCHAR(64) NOT NULL, 
	table_id VARCHAR(64) NOT NULL, 
	why VARCHAR(32) NOT NULL, 
	CONSTRAINT pk_spent_tickets PRIMARY KEY (ticket_hash), 
	CONSTRAINT fk_spent_tickets_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "spent_tickets" VALUES('b439efe503e5cb9a8d58c0b94075c28b024c1ee81c9624cdf3815868d505bb51','TuJDDDMdsMsm','replaced');
INSERT INTO "spent_tickets" VALUES('7fe1b54b6ebc3966bcf333696b0283caf7da6a0ab94cacc074712623bd504d44','hQnSzOb3Px3V','replaced');
INSERT INTO "spent_tickets" VALUES('05c8a2ac955db5a1e5221891cd1cf9346cef8faf6efa5d11ec3f4992e0855ffd','y0lLv1CvyPP2','replaced');
CREATE TABLE summaries (
	name VARCHAR(64) NOT NULL, 
	length INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_summaries PRIMARY KEY (name)
);
INSERT INTO "summaries" VALUES('TM0q9eR7-78o',3,'{"players": [{"name": "Anna", "bot": false}, {"name": "simple", "bot": true}], "changed": 1798283185, "position": 3, "deal_count": 0, "awaited": [0], "deadline": null, "end": null, "offer": null, "rematch": null, "practice": false, "totals": [0, 0]}');
INSERT INTO "summaries" VALUES('hQnSzOb3Px3V',10,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "changed": 1798283190, "position": 10, "deal_count": 1, "awaited": [], "deadline": null, "end": {"winner": null, "ending": "called_off"}, "offer": null, "rematch": null, "practice": false, "totals": [0, 0]}');
INSERT INTO "summaries" VALUES('TuJDDDMdsMsm',10,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "changed": 1798283188, "position": 10, "deal_count": 1, "awaited": [], "deadline": null, "end": {"winner": 0, "ending": "timeout"}, "offer": null, "rematch": null, "practice": false, "totals": [0, 0]}');
INSERT INTO "summaries" VALUES('y0lLv1CvyPP2',9,'{"players": [{"name": "Anna", "bot": false}, {"name": "B\u00e9la", "bot": false}], "changed": 1798283191, "position": 9, "deal_count": 1, "awaited": [1], "deadline": 1798542391, "end": null, "offer": null, "rematch": null, "practice": false, "totals": [0, 0]}');
INSERT INTO "summaries" VALUES('b2fee3987863248ee651e56247c1f02074c10644cdf1bb94bced82b1955c925d',2,'{"names": ["\u0150rs", "B\u00e9la"], "position": 2, "changed": 1798283187, "totals": [25, -10]}');
CREATE TABLE tables (
	id VARCHAR(64) NOT NULL, 
	rules TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('TM0q9eR7-78o','romi:deals=1',1798283185);
INSERT INTO "tables" VALUES('vGp9mQRiENvh','romi:deals=1',1798283186);
INSERT INTO "tables" VALUES('TuJDDDMdsMsm','romi',1798283187);
INSERT INTO "tables" VALUES('hQnSzOb3Px3V','romi',1798283189);
INSERT INTO "tables" VALUES('y0lLv1CvyPP2','romi',1798283190);
CREATE INDEX ix_seats_secret_hash ON seats (secret_hash);
CREATE INDEX ix_devices_player ON devices (player);
CREATE INDEX ix_device_links_player ON device_links (player);
CREATE INDEX ix_holdings_name ON holdings (name);
CREATE INDEX ix_revoked_secrets_time ON revoked_secrets (time);
CREATE INDEX ix_spent_tickets_table_id ON spent_tickets (table_id);
COMMIT;
