-- One role for each zone that touches the store, and one for each right in the built-in register.
-- Extraction and analysis have none. Roles belong to the cluster, so another database may have made them.
DO $$
DECLARE name text;
BEGIN
  FOREACH name IN ARRAY ARRAY[
    'front', 'authorizer', 'executor', 'importer', 'register', 'record_invoice', 'open_ticket', 'create_order',
    'cancel_order', 'change_address', 'change_account', 'add_sender'
  ] LOOP
    IF NOT EXISTS (SELECT FROM pg_roles WHERE rolname = 'schleuse_' || name) THEN
      EXECUTE format('CREATE ROLE %I NOLOGIN', 'schleuse_' || name);
    END IF;
    EXECUTE format('GRANT %I TO CURRENT_USER', 'schleuse_' || name);
  END LOOP;
  FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = 'public' LOOP
    EXECUTE format('ALTER TABLE %I ENABLE ROW LEVEL SECURITY', name);
    EXECUTE format('CREATE POLICY own_tenant ON %I USING (tenant = current_setting(''schleuse.tenant''))', name);
  END LOOP;
END $$;
--> statement-breakpoint
CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE EXCEPTION '% is append-only', TG_TABLE_NAME USING ERRCODE = 'insufficient_privilege';
END $$;
--> statement-breakpoint
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON audit_entries EXECUTE FUNCTION refuse_change();
--> statement-breakpoint
CREATE FUNCTION index_senders() RETURNS trigger LANGUAGE plpgsql SECURITY DEFINER SET search_path = public, pg_temp AS $$
BEGIN
  DELETE FROM partner_senders WHERE tenant = OLD.tenant AND partner_id = OLD.id;
  INSERT INTO partner_senders SELECT DISTINCT NEW.tenant, unnest(NEW.emails || NEW.domains), NEW.id;
  RETURN NULL;
END $$;
--> statement-breakpoint
CREATE TRIGGER index_senders AFTER INSERT OR DELETE OR UPDATE OF emails, domains ON partners
  FOR EACH ROW EXECUTE FUNCTION index_senders();
--> statement-breakpoint
DO $$
BEGIN
  GRANT SELECT, INSERT ON audit_entries TO schleuse_front, schleuse_authorizer, schleuse_executor, schleuse_importer;

  GRANT SELECT, INSERT ON originals, extractions, proposals TO schleuse_front;
  GRANT SELECT ON requests, decisions, approvals, receipts, class_settings TO schleuse_front;

  GRANT SELECT ON originals, extractions, proposals, partners, partner_senders, orders, invoices, items
    TO schleuse_authorizer;
  GRANT SELECT, INSERT ON decisions, approvals TO schleuse_authorizer;
  GRANT SELECT, INSERT, UPDATE ON requests, class_settings TO schleuse_authorizer;
  GRANT SELECT, INSERT, DELETE ON reservations TO schleuse_authorizer;

  GRANT SELECT, UPDATE (state, failure) ON requests TO schleuse_executor;
  GRANT SELECT ON class_settings TO schleuse_executor;
  GRANT INSERT ON receipts TO schleuse_executor;
  GRANT SELECT (request_id), DELETE ON reservations TO schleuse_executor;

  GRANT SELECT, INSERT, DELETE ON partners, orders, invoices, items, import_approvals TO schleuse_importer;

  GRANT SELECT ON register_entries, draft_invoices, draft_orders, draft_order_lines, tickets, partners, orders, items
    TO schleuse_register;
  GRANT schleuse_register TO schleuse_record_invoice, schleuse_open_ticket, schleuse_create_order,
    schleuse_cancel_order, schleuse_change_address, schleuse_change_account, schleuse_add_sender;
  GRANT INSERT ON register_entries TO schleuse_record_invoice, schleuse_open_ticket, schleuse_create_order,
    schleuse_cancel_order, schleuse_change_address, schleuse_change_account, schleuse_add_sender;
  GRANT INSERT ON draft_invoices TO schleuse_record_invoice;
  GRANT INSERT ON tickets TO schleuse_open_ticket;
  GRANT INSERT ON draft_orders, draft_order_lines TO schleuse_create_order;
  GRANT UPDATE (status) ON orders TO schleuse_cancel_order;
  GRANT UPDATE (street, postcode, city, changed_at) ON partners TO schleuse_change_address;
  GRANT UPDATE (ibans, changed_at) ON partners TO schleuse_change_account;
  GRANT UPDATE (emails, domains, changed_at) ON partners TO schleuse_add_sender;

  -- The register checks again what zone 4 has checked, as any target system should.
  CREATE POLICY confirmed_targets ON draft_invoices AS RESTRICTIVE FOR INSERT WITH CHECK (
    EXISTS (SELECT FROM partners p WHERE p.id = partner_id AND p.kind = 'supplier' AND (iban IS NULL OR iban = ANY (p.ibans)))
    AND (order_id IS NULL OR EXISTS (
      SELECT FROM orders o WHERE o.kind = 'purchase' AND o.id = order_id AND o.partner_id = draft_invoices.partner_id))
  );
  CREATE POLICY confirmed_targets ON tickets AS RESTRICTIVE FOR INSERT WITH CHECK (
    EXISTS (SELECT FROM partners p WHERE p.id = partner_id)
    AND (order_id IS NULL OR EXISTS (
      SELECT FROM orders o WHERE o.kind IN ('purchase', 'sales') AND o.id = order_id AND o.partner_id = tickets.partner_id))
  );
  CREATE POLICY confirmed_targets ON draft_orders AS RESTRICTIVE FOR INSERT WITH CHECK (
    EXISTS (SELECT FROM partners p WHERE p.id = partner_id AND p.kind = 'customer')
  );
  CREATE POLICY confirmed_targets ON draft_order_lines AS RESTRICTIVE FOR INSERT WITH CHECK (
    EXISTS (SELECT FROM items i WHERE i.id = sku)
  );
  CREATE POLICY only_cancel ON orders AS RESTRICTIVE FOR UPDATE
    USING (kind = 'sales' AND status = 'open') WITH CHECK (status = 'cancelled');
END $$;
