mod approvals;
mod attempts;
mod desk;
mod drafts;
mod gate;
mod roles;
