-- What stands for the player in a link. An entity's id will not do where several people played that entity.
ALTER TABLE appearances ADD COLUMN link_key TEXT;

ALTER TABLE appearances ADD COLUMN treatments INTEGER;

-- Has every recording read again. Its rows stay until then.
UPDATE histories SET salt = '';
