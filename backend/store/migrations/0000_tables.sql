CREATE TABLE "approvals" (
	"request_id" uuid NOT NULL,
	"revision" integer NOT NULL,
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"approver_id" text NOT NULL,
	"approver_name" text NOT NULL,
	"approved_at" timestamp with time zone NOT NULL,
	"signed" text NOT NULL,
	CONSTRAINT "approvals_request_id_revision_approver_id_pk" PRIMARY KEY("request_id","revision","approver_id")
);
--> statement-breakpoint
CREATE TABLE "audit_entries" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"sequence" bigint NOT NULL,
	"at" timestamp with time zone NOT NULL,
	"event" text NOT NULL,
	"actor_id" text NOT NULL,
	"actor_name" text NOT NULL,
	"case_id" uuid,
	"request_id" uuid,
	"package_hash" text,
	"details" json NOT NULL,
	"previous_hash" text NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "audit_entries_tenant_sequence_pk" PRIMARY KEY("tenant","sequence")
);
--> statement-breakpoint
CREATE TABLE "class_settings" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"action_type" text NOT NULL,
	"mode" text NOT NULL,
	"daily_count" integer NOT NULL,
	"daily_amount" bigint NOT NULL,
	CONSTRAINT "class_settings_tenant_action_type_pk" PRIMARY KEY("tenant","action_type")
);
--> statement-breakpoint
CREATE TABLE "decisions" (
	"request_id" uuid NOT NULL,
	"revision" integer NOT NULL,
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"record" json NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "decisions_request_id_revision_pk" PRIMARY KEY("request_id","revision")
);
--> statement-breakpoint
CREATE TABLE "extractions" (
	"case_id" uuid PRIMARY KEY NOT NULL,
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"digest" text NOT NULL,
	"parser_version" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "originals" (
	"case_id" uuid PRIMARY KEY NOT NULL,
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"mailbox" text NOT NULL,
	"digest" text NOT NULL,
	"record" json NOT NULL,
	CONSTRAINT "originals_tenant_mailbox_digest_unique" UNIQUE("tenant","mailbox","digest")
);
--> statement-breakpoint
CREATE TABLE "proposals" (
	"case_id" uuid PRIMARY KEY NOT NULL,
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"record" json NOT NULL,
	"day" date NOT NULL,
	"model_tokens" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "receipts" (
	"request_id" uuid PRIMARY KEY NOT NULL,
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"record" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "requests" (
	"id" uuid PRIMARY KEY NOT NULL,
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"case_id" uuid NOT NULL,
	"index" integer NOT NULL,
	"state" text NOT NULL,
	"revision" integer NOT NULL,
	"amendments" json NOT NULL,
	"rejection" json,
	"escalation" json,
	"failure" text,
	CONSTRAINT "requests_caseId_index_unique" UNIQUE("case_id","index")
);
--> statement-breakpoint
CREATE TABLE "reservations" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"effect_key" text NOT NULL,
	"request_id" uuid NOT NULL,
	"action_type" text NOT NULL,
	"partner_id" text NOT NULL,
	"object_id" text NOT NULL,
	"object_key" text NOT NULL,
	"order_id" text,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"by_rule" boolean NOT NULL,
	"day" date NOT NULL,
	CONSTRAINT "reservations_tenant_effect_key_pk" PRIMARY KEY("tenant","effect_key"),
	CONSTRAINT "reservations_requestId_unique" UNIQUE("request_id")
);
--> statement-breakpoint
CREATE TABLE "import_approvals" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"hash" text NOT NULL,
	"approver_id" text NOT NULL,
	"approver_name" text NOT NULL,
	"expires_at" timestamp with time zone NOT NULL,
	CONSTRAINT "import_approvals_tenant_hash_approver_id_pk" PRIMARY KEY("tenant","hash","approver_id")
);
--> statement-breakpoint
CREATE TABLE "invoices" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"id" text NOT NULL,
	"kind" text NOT NULL,
	"partner_id" text NOT NULL,
	"order_id" text,
	"total" bigint NOT NULL,
	"currency" text NOT NULL,
	"document" json,
	"key" text NOT NULL,
	"number_key" text NOT NULL,
	"tail_key" text NOT NULL,
	CONSTRAINT "invoices_tenant_kind_partnerId_id_orderId_unique" UNIQUE("tenant","kind","partner_id","id","order_id")
);
--> statement-breakpoint
CREATE TABLE "items" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"id" text NOT NULL,
	"name" text NOT NULL,
	"price" bigint NOT NULL,
	"key" text NOT NULL,
	"number_key" text NOT NULL,
	"tail_key" text NOT NULL,
	CONSTRAINT "items_tenant_id_pk" PRIMARY KEY("tenant","id")
);
--> statement-breakpoint
CREATE TABLE "orders" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"id" text NOT NULL,
	"kind" text NOT NULL,
	"partner_id" text NOT NULL,
	"status" text NOT NULL,
	"total" bigint NOT NULL,
	"currency" text NOT NULL,
	"delivery_date" date,
	"tracking" text NOT NULL,
	"key" text NOT NULL,
	"number_key" text NOT NULL,
	"tail_key" text NOT NULL,
	CONSTRAINT "orders_tenant_kind_id_pk" PRIMARY KEY("tenant","kind","id")
);
--> statement-breakpoint
CREATE TABLE "partner_senders" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"sender" text NOT NULL,
	"partner_id" text NOT NULL,
	CONSTRAINT "partner_senders_tenant_sender_partner_id_pk" PRIMARY KEY("tenant","sender","partner_id")
);
--> statement-breakpoint
CREATE TABLE "partners" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"id" text NOT NULL,
	"kind" text NOT NULL,
	"name" text NOT NULL,
	"emails" text[] NOT NULL,
	"domains" text[] NOT NULL,
	"ibans" text[] NOT NULL,
	"phone" text NOT NULL,
	"street" text NOT NULL,
	"postcode" text NOT NULL,
	"city" text NOT NULL,
	"country" text NOT NULL,
	"vat_id" text NOT NULL,
	"language" text NOT NULL,
	"changed_at" json NOT NULL,
	CONSTRAINT "partners_tenant_id_pk" PRIMARY KEY("tenant","id"),
	CONSTRAINT "partners_address" CHECK (char_length(("partners"."street" || ' ' || "partners"."postcode" || ' ' || "partners"."city")) between 1 and 700 and ("partners"."street" || ' ' || "partners"."postcode" || ' ' || "partners"."city") !~ '[[:cntrl:]]'),
	CONSTRAINT "partners_ibans" CHECK (array_to_string("partners"."ibans", ' ') ~ '^([A-Z]{2}[0-9]{2}[A-Z0-9]{10,30} ?)*$')
);
--> statement-breakpoint
CREATE TABLE "draft_invoices" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"number" integer NOT NULL,
	"reference" text NOT NULL,
	"partner_id" text NOT NULL,
	"invoice_number" text NOT NULL,
	"key" text NOT NULL,
	"kind" text NOT NULL,
	"invoice_date" date NOT NULL,
	"due_date" date,
	"total" bigint NOT NULL,
	"currency" text NOT NULL,
	"iban" text,
	"order_id" text,
	CONSTRAINT "draft_invoices_tenant_number_pk" PRIMARY KEY("tenant","number"),
	CONSTRAINT "draft_invoices_tenant_partnerId_key_unique" UNIQUE("tenant","partner_id","key"),
	CONSTRAINT "draft_invoices_number" CHECK (char_length("draft_invoices"."invoice_number") between 1 and 120 and "draft_invoices"."invoice_number" !~ '[[:cntrl:]]'),
	CONSTRAINT "draft_invoices_kind" CHECK ("draft_invoices"."kind" in ('invoice', 'credit_note')),
	CONSTRAINT "draft_invoices_total" CHECK (abs("draft_invoices"."total") < 100000000000),
	CONSTRAINT "draft_invoices_currency" CHECK ("draft_invoices"."currency" ~ '^[A-Z]{3}$'),
	CONSTRAINT "draft_invoices_date" CHECK ("draft_invoices"."invoice_date" between '1990-01-01' and '2099-12-31')
);
--> statement-breakpoint
CREATE TABLE "draft_order_lines" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"number" integer NOT NULL,
	"position" integer NOT NULL,
	"sku" text NOT NULL,
	"quantity" integer NOT NULL,
	CONSTRAINT "draft_order_lines_tenant_number_position_pk" PRIMARY KEY("tenant","number","position"),
	CONSTRAINT "draft_order_lines_quantity" CHECK ("draft_order_lines"."quantity" between 1 and 10000000)
);
--> statement-breakpoint
CREATE TABLE "draft_orders" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"number" integer NOT NULL,
	"reference" text NOT NULL,
	"partner_id" text NOT NULL,
	"customer_reference" text,
	CONSTRAINT "draft_orders_tenant_number_pk" PRIMARY KEY("tenant","number"),
	CONSTRAINT "draft_orders_reference" CHECK (char_length("draft_orders"."customer_reference") between 1 and 120 and "draft_orders"."customer_reference" !~ '[[:cntrl:]]')
);
--> statement-breakpoint
CREATE TABLE "register_entries" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"number" integer NOT NULL,
	"effect_key" text NOT NULL,
	"reference" text NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "register_entries_tenant_number_pk" PRIMARY KEY("tenant","number"),
	CONSTRAINT "register_entries_tenant_effectKey_unique" UNIQUE("tenant","effect_key")
);
--> statement-breakpoint
CREATE TABLE "tickets" (
	"tenant" text DEFAULT current_setting('schleuse.tenant') NOT NULL,
	"number" integer NOT NULL,
	"reference" text NOT NULL,
	"partner_id" text NOT NULL,
	"order_id" text,
	"external_text" text NOT NULL,
	CONSTRAINT "tickets_tenant_number_pk" PRIMARY KEY("tenant","number"),
	CONSTRAINT "tickets_text" CHECK (char_length("tickets"."external_text") <= 20000)
);
--> statement-breakpoint
ALTER TABLE "approvals" ADD CONSTRAINT "approvals_request_id_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."requests"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "decisions" ADD CONSTRAINT "decisions_request_id_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."requests"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "extractions" ADD CONSTRAINT "extractions_case_id_originals_case_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."originals"("case_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proposals" ADD CONSTRAINT "proposals_case_id_originals_case_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."originals"("case_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "receipts" ADD CONSTRAINT "receipts_request_id_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."requests"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "requests" ADD CONSTRAINT "requests_case_id_originals_case_id_fk" FOREIGN KEY ("case_id") REFERENCES "public"."originals"("case_id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reservations" ADD CONSTRAINT "reservations_request_id_requests_id_fk" FOREIGN KEY ("request_id") REFERENCES "public"."requests"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "audit_entries_case_id_index" ON "audit_entries" USING btree ("case_id");--> statement-breakpoint
CREATE INDEX "proposals_tenant_day_index" ON "proposals" USING btree ("tenant","day");--> statement-breakpoint
CREATE INDEX "requests_tenant_state_index" ON "requests" USING btree ("tenant","state");--> statement-breakpoint
CREATE INDEX "reservations_tenant_object_key_index" ON "reservations" USING btree ("tenant","object_key");--> statement-breakpoint
CREATE INDEX "reservations_tenant_order_id_index" ON "reservations" USING btree ("tenant","order_id");--> statement-breakpoint
CREATE INDEX "reservations_tenant_action_type_day_index" ON "reservations" USING btree ("tenant","action_type","day");--> statement-breakpoint
CREATE INDEX "invoices_tenant_order_id_index" ON "invoices" USING btree ("tenant","order_id");--> statement-breakpoint
CREATE INDEX "invoices_tenant_key_index" ON "invoices" USING btree ("tenant","key");--> statement-breakpoint
CREATE INDEX "invoices_tenant_number_key_index" ON "invoices" USING btree ("tenant","number_key");--> statement-breakpoint
CREATE INDEX "invoices_tenant_tail_key_index" ON "invoices" USING btree ("tenant","tail_key");--> statement-breakpoint
CREATE INDEX "items_tenant_key_index" ON "items" USING btree ("tenant","key");--> statement-breakpoint
CREATE INDEX "items_tenant_number_key_index" ON "items" USING btree ("tenant","number_key");--> statement-breakpoint
CREATE INDEX "items_tenant_tail_key_index" ON "items" USING btree ("tenant","tail_key");--> statement-breakpoint
CREATE INDEX "orders_tenant_key_index" ON "orders" USING btree ("tenant","key");--> statement-breakpoint
CREATE INDEX "orders_tenant_number_key_index" ON "orders" USING btree ("tenant","number_key");--> statement-breakpoint
CREATE INDEX "orders_tenant_tail_key_index" ON "orders" USING btree ("tenant","tail_key");--> statement-breakpoint
CREATE INDEX "partner_senders_tenant_partner_id_index" ON "partner_senders" USING btree ("tenant","partner_id");