CREATE FUNCTION announce_tournament_event() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_notify('coganh', json_build_object('tournament', json_build_array(NEW.code, NEW.number))::text);
    RETURN NULL;
END $$;

CREATE TRIGGER announce AFTER INSERT ON tournament_events FOR EACH ROW EXECUTE FUNCTION announce_tournament_event();
