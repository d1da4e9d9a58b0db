-- Codes, lines and training rows take fewer bytes. What is stored already stays as it is.

ALTER TABLE sheet_columns ADD COLUMN code_bytes INTEGER;

ALTER TABLE sheets ADD COLUMN line_count INTEGER;

ALTER TABLE folds ADD COLUMN train_count INTEGER;
