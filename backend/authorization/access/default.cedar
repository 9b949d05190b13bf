// Who may do what. Nothing is allowed unless a rule permits it, and a forbid beats every permit.
// Amounts are in minor units of the package's own currency.

@id("everyone-signs-in")
permit (principal, action == Action::"sign_in", resource)
when { !principal.roles.isEmpty() };

@id("staff-work-on-cases")
permit (principal, action in [Action::"submit", Action::"view", Action::"reject", Action::"escalate"], resource)
when { principal.roles.containsAny(["clerk", "approver", "manager", "security"]) };

@id("staff-prepare-packages")
permit (
  principal,
  action in [Action::"correct", Action::"confirm_repeat", Action::"choose_partner", Action::"add_sender", Action::"record_call_back"],
  resource
)
when { principal.roles.containsAny(["clerk", "approver", "manager"]) };

@id("staff-look-up-partners")
permit (principal, action == Action::"read_partners", resource)
when { principal.roles.containsAny(["clerk", "approver", "manager"]) };

@id("approvers-up-to-25000")
permit (principal, action == Action::"approve", resource)
when { principal.roles.contains("approver") && resource.amount <= 2500000 };

@id("managers-without-limit")
permit (principal, action == Action::"approve", resource)
when { principal.roles.contains("manager") };

@id("escalated-requests-belong-to-their-role")
forbid (principal, action in [Action::"approve", Action::"escalate"], resource)
when { resource has escalatedTo && !principal.roles.containsAny([resource.escalatedTo, "manager"]) };

@id("log-and-register")
permit (principal, action in [Action::"read_log", Action::"read_register"], resource)
when { principal.roles.containsAny(["approver", "manager", "security", "operator"]) };

@id("operators-switch-modes")
permit (principal, action == Action::"set_mode", resource)
when { principal.roles.contains("operator") };

@id("reference-data")
permit (principal, action == Action::"import_reference", resource)
when { principal.roles.containsAny(["manager", "operator"]) };
