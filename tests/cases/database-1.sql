-- A database of version 1, in the second deal of a match. Every later version must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE entries (
	table_id VARCHAR(64) NOT NULL, 
	position INTEGER NOT NULL, 
	kind VARCHAR(32) NOT NULL, 
	seat INTEGER NOT NULL, 
	text TEXT NOT NULL, 
	CONSTRAINT pk_entries PRIMARY KEY (table_id, position), 
	CONSTRAINT fk_entries_table_id FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "entries" VALUES('sample',0,'joined',0,'Anna');
INSERT INTO "entries" VALUES('sample',1,'bot_joined',1,'858529354207742916 greedy');
INSERT INTO "entries" VALUES('sample',2,'sealed',0,'aca98db171e85c2161a9fe26c27d6abbb2ec8e5c6bbd6fbca071dd483ffc6ea9');
INSERT INTO "entries" VALUES('sample',3,'committed',0,'da4d7d5a1fd3f9182a0ee4b5cc6272810c1c1714904dde10c1ebb98196e7a322');
INSERT INTO "entries" VALUES('sample',4,'revealed',0,'5995bc8b5995915ffad259bb6a045ed9fb29a275b7298c21d4726ce66bb8efa7');
INSERT INTO "entries" VALUES('sample',5,'moved',1,'take');
INSERT INTO "entries" VALUES('sample',6,'moved',1,'discard TD');
INSERT INTO "entries" VALUES('sample',7,'moved',0,'draw');
INSERT INTO "entries" VALUES('sample',8,'moved',0,'discard JC');
INSERT INTO "entries" VALUES('sample',9,'moved',1,'draw');
INSERT INTO "entries" VALUES('sample',10,'moved',1,'discard JD');
INSERT INTO "entries" VALUES('sample',11,'moved',0,'draw');
INSERT INTO "entries" VALUES('sample',12,'moved',0,'discard KC');
INSERT INTO "entries" VALUES('sample',13,'moved',1,'draw');
INSERT INTO "entries" VALUES('sample',14,'moved',1,'discard QS');
INSERT INTO "entries" VALUES('sample',15,'moved',0,'draw');
INSERT INTO "entries" VALUES('sample',16,'moved',0,'discard QH');
INSERT INTO "entries" VALUES('sample',17,'moved',1,'draw');
INSERT INTO "entries" VALUES('sample',18,'moved',1,'discard QC');
INSERT INTO "entries" VALUES('sample',19,'moved',0,'draw');
INSERT INTO "entries" VALUES('sample',20,'moved',0,'discard KS');
INSERT INTO "entries" VALUES('sample',21,'moved',1,'draw');
INSERT INTO "entries" VALUES('sample',22,'moved',1,'discard TC');
INSERT INTO "entries" VALUES('sample',23,'moved',0,'draw');
INSERT INTO "entries" VALUES('sample',24,'moved',0,'discard 9D');
INSERT INTO "entries" VALUES('sample',25,'moved',1,'draw');
INSERT INTO "entries" VALUES('sample',26,'moved',1,'discard TH');
INSERT INTO "entries" VALUES('sample',27,'moved',0,'draw');
INSERT INTO "entries" VALUES('sample',28,'moved',0,'discard 9S');
INSERT INTO "entries" VALUES('sample',29,'moved',1,'draw');
INSERT INTO "entries" VALUES('sample',30,'moved',1,'discard 8C');
INSERT INTO "entries" VALUES('sample',31,'moved',0,'draw');
INSERT INTO "entries" VALUES('sample',32,'moved',0,'discard 8H');
INSERT INTO "entries" VALUES('sample',33,'moved',1,'draw');
INSERT INTO "entries" VALUES('sample',34,'moved',1,'discard 9C');
INSERT INTO "entries" VALUES('sample',35,'moved',0,'draw');
INSERT INTO "entries" VALUES('sample',36,'moved',0,'discard 7C');
INSERT INTO "entries" VALUES('sample',37,'moved',1,'take');
INSERT INTO "entries" VALUES('sample',38,'moved',1,'knock 8S: AC AH AS / 5C 5D 5H / 7C 7D 7H');
INSERT INTO "entries" VALUES('sample',39,'sealed',0,'61d6aad19763a30cb5e8afdeed61c8bf48da46f1333c9f281e375c848b2f51bf');
INSERT INTO "entries" VALUES('sample',40,'committed',0,'ce48329036d287ed98e5a6b73c1454fc31493d82c0d297748696498c10698400');
INSERT INTO "entries" VALUES('sample',41,'revealed',0,'097e6b0a9641c07aa0b13cad3771a9fc3861b6856ffcc532da649bede78a4173');
INSERT INTO "entries" VALUES('sample',42,'moved',1,'take');
INSERT INTO "entries" VALUES('sample',43,'moved',1,'discard KC');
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
INSERT INTO "seats" VALUES('sample',0,'928410162b20fdc0d721e287e3083f1252aefaf73fc0af678f5940a2d7dbfdd6',NULL,NULL,NULL);
CREATE TABLE tables (
	id VARCHAR(64) NOT NULL, 
	rules TEXT NOT NULL, 
	created BIGINT NOT NULL, 
	CONSTRAINT pk_tables PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('sample','romi:deals=2',1798190847);
CREATE INDEX ix_seats_secret_hash ON seats (secret_hash);
COMMIT;
