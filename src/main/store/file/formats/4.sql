-- A text is corrected in any of its columns, and several models may fill it in.

ALTER TABLE corrections RENAME TO earlier_corrections;

CREATE TABLE corrections (
  text_id INTEGER NOT NULL REFERENCES texts ON DELETE CASCADE,
  token INTEGER NOT NULL,
  tag_column TEXT NOT NULL,
  tag TEXT NOT NULL,
  PRIMARY KEY (text_id, token, tag_column)
) STRICT;

INSERT INTO corrections
SELECT text_id, token, tag_column, tag FROM earlier_corrections JOIN texts ON texts.id = text_id;

DROP TABLE earlier_corrections;

ALTER TABLE texts ADD COLUMN other_models TEXT;
