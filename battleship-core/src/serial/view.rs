use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Display;

use serde::{Deserialize, Serialize};

use super::{Form, Invalid, check_summary};
use crate::game::View;
use crate::vocabulary::{CellSet, NamedReport, Rules, Ship, ShipStatus};

serde_as!(View => ViewForm);

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a view: an object with rules and reports")]
struct ViewForm {
    rules: Rules,
    reports: Vec<NamedReport>,
    status: Option<Status>,
}

impl Form<View> for ViewForm {
    fn of(view: &View) -> Self {
        let status = Some(Status::of(view));
        Self { rules: view.rules().clone(), reports: named_reports(view), status }
    }

    fn check(self) -> Result<View, Invalid> {
        let Self { rules, reports, status } = self;
        Told { reports, status, wreckage: None, water: None }.check(&rules)
    }
}

fn named_reports(view: &View) -> Vec<NamedReport> {
    view.reports().iter().map(|report| report.named(view.rules())).collect()
}

/// A view as a client is sent it: without its rules, and with what its reports prove.
#[derive(Serialize, Deserialize)]
#[serde(expecting = "a view: an object with reports")]
pub(super) struct Told {
    reports: Vec<NamedReport>,
    status: Option<Status>,
    /// These two are not checked when they are read, as another version may prove more or less.
    wreckage: Option<CellSet>,
    water: Option<CellSet>,
}

impl Told {
    pub(super) fn of(view: &View) -> Self {
        Self {
            reports: named_reports(view),
            status: Some(Status::of(view)),
            wreckage: Some(view.wreckage()),
            water: Some(view.proven_water()),
        }
    }

    pub(super) fn check(self, rules: &Rules) -> Result<View, Invalid> {
        let mut view = View::new(rules.clone());
        for (report, number) in self.reports.iter().zip(1..) {
            let blame = |error: &dyn Display| format!("report {number}: {error}");
            let report = report.resolve(rules).map_err(|error| blame(&error))?;
            view.push(report).map_err(|error| blame(&error))?;
        }
        check_summary(self.status, &Status::of(&view))?;
        Ok(view)
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
struct Status {
    score: Option<i32>,
    ships: Vec<ShipSummary>,
}

impl Status {
    fn of(view: &View) -> Self {
        Self { score: view.score(), ships: view.status().map(ShipSummary::of).collect() }
    }
}

/// `null` stands for what the rules don't reveal.
#[derive(PartialEq, Serialize, Deserialize)]
struct ShipSummary {
    name: String,
    sunk: Option<bool>,
    remaining: Option<u8>,
}

impl ShipSummary {
    fn of((ship, status): (&Ship, ShipStatus)) -> Self {
        let (sunk, remaining) = sunk_and_remaining(status);
        Self { name: ship.name().into(), sunk, remaining }
    }
}

/// Each is `None` where the rules don't reveal it.
pub(super) fn sunk_and_remaining(status: ShipStatus) -> (Option<bool>, Option<u8>) {
    match status {
        ShipStatus::Remaining(cells) => (Some(false), Some(cells as u8)),
        ShipStatus::Afloat => (Some(false), None),
        ShipStatus::Sunk => (Some(true), Some(0)),
        ShipStatus::Unknown => (None, None),
    }
}
