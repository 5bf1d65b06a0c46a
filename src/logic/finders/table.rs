//! Which finder serves which technique.

use super::chains::ChainKind;
use super::fish::Fins;
use super::implications::Chaining;
use super::intersections::Locked;
use super::rules::{self, check, combinations, innies, needs, neighbours, overlaps};
use super::turbot_fish::Shape;
use super::{
    als, chains, coloring, fish, forcing, intersections, singles, subsets, sue_de_coq, turbot_fish,
    uniqueness, wings,
};
use crate::board::Rules;
use crate::logic::board::Board;
use crate::logic::demands::Demands;
use crate::logic::scale::Tenths;
use crate::logic::sink::{Flow, Sink};
use crate::logic::technique::Technique;

pub type Finder<const W: usize> = fn(&Board<W>, &mut Sink) -> Flow;

pub fn finder_of<const W: usize>(technique: Technique) -> Finder<W> {
    use Technique::*;
    match technique {
        HiddenSingle => singles::hidden,
        NakedSingle => singles::naked,
        NonConsecutive => |board, sink| check::find(board, sink, NonConsecutive),
        CageSum => check::cage_sum,
        RuleCheck => |board, sink| check::find(board, sink, RuleCheck),
        NeededDigit => |board, sink| needs::needed_digits(board, sink, NeededDigit),
        ConfinedDigit => needs::confined_digits,
        RulePointing => neighbours::pointing,
        InniesOuties => innies::find,
        CageCombination => combinations::find,
        TwoRules => overlaps::find,
        RuleChain => rules::chains::find,
        Pointing => |board, sink| intersections::find(board, sink, Locked::Pointing),
        Claiming => |board, sink| intersections::find(board, sink, Locked::Claiming),
        NakedPair => |board, sink| subsets::naked(board, sink, 2),
        NakedTriple => |board, sink| subsets::naked(board, sink, 3),
        NakedQuad => |board, sink| subsets::naked(board, sink, 4),
        HiddenPair => |board, sink| subsets::hidden(board, sink, 2),
        HiddenTriple => |board, sink| subsets::hidden(board, sink, 3),
        HiddenQuad => |board, sink| subsets::hidden(board, sink, 4),
        XWing => |board, sink| fish::find(board, sink, 2, Fins::Without),
        Swordfish => |board, sink| fish::find(board, sink, 3, Fins::Without),
        Jellyfish => |board, sink| fish::find(board, sink, 4, Fins::Without),
        FinnedXWing => |board, sink| fish::find(board, sink, 2, Fins::With),
        FinnedSwordfish => |board, sink| fish::find(board, sink, 3, Fins::With),
        FinnedJellyfish => |board, sink| fish::find(board, sink, 4, Fins::With),
        Skyscraper => |board, sink| turbot_fish::find(board, sink, Shape::Skyscraper),
        TwoStringKite => |board, sink| turbot_fish::find(board, sink, Shape::Kite),
        EmptyRectangle => |board, sink| turbot_fish::find(board, sink, Shape::EmptyRectangle),
        XyWing => wings::xy_wing,
        XyzWing => wings::xyz_wing,
        WWing => wings::w_wing,
        SimpleColoring => coloring::simple,
        UniqueRectangle => uniqueness::unique_rectangles,
        HiddenRectangle => uniqueness::hidden_rectangles,
        BugPlusOne => uniqueness::bug_plus_one,
        XChain => |board, sink| chains::find(board, sink, ChainKind::X),
        XyChain => |board, sink| chains::find(board, sink, ChainKind::Xy),
        Aic => |board, sink| chains::find(board, sink, ChainKind::Mixed),
        GroupedAic => |board, sink| chains::find(board, sink, ChainKind::Grouped),
        SueDeCoq => sue_de_coq::find,
        WxyzWing => als::wings,
        AlsXz => als::xz,
        AlsXyWing => als::xy_wing,
        Nishio => |board, sink| forcing::find(board, sink, Chaining::Nishio),
        ForcingChain => |board, sink| forcing::find(board, sink, Chaining::Static),
        DynamicForcingChain => |board, sink| forcing::find(board, sink, Chaining::Dynamic),
        // It needs a solver, so the tutor does it.
        TrialAndError => |_, _| Flow::Continue(()),
    }
}

/// Whether `rules` have what `technique` is about.
pub fn can_apply(technique: Technique, rules: &Rules) -> bool {
    use Technique::*;
    if !technique.is_for_variants() {
        return true;
    }
    let demands = Demands::new(rules.layout()).all;
    let mut own = demands
        .iter()
        .map(|demand| rules::technique_for(&rules.constraints()[demand.origin]));
    match technique {
        NonConsecutive | CageSum | RuleCheck => own.any(|own| own == technique),
        NeededDigit => own.any(|own| own != CageSum),
        RulePointing => !rules.layout().has_only_houses(),
        InniesOuties => demands
            .iter()
            .any(|demand| innies::total_of(demand, rules.size()).is_some()),
        CageCombination => demands
            .iter()
            .any(|demand| demand.table().is_some_and(|table| table.is_unordered())),
        TwoRules => demands.len() > 1,
        _ => !demands.is_empty(),
    }
}

/// A finder as ratings use it.
pub struct RatedFinder<const W: usize> {
    /// The rating from which it is worth running.
    pub lowest: Tenths,
    /// The technique that a rating names for its findings.
    pub technique: Technique,
    pub find: Finder<W>,
}

/// What Sudoku Explainer has, cheapest first. That includes special cases of some techniques, which
/// it rates lower than the rest.
pub fn rated_finders<const W: usize>() -> Vec<RatedFinder<W>> {
    let mut finders = Vec::with_capacity(Technique::ALL.len());
    let mut add = |technique, lowest, find: Finder<W>| {
        finders.push(RatedFinder {
            lowest,
            technique,
            find,
        });
    };
    for &technique in Technique::ALL {
        if technique.is_on_scale() {
            add(technique, technique.tenths(), finder_of(technique));
        }
    }
    add(
        Technique::Pointing,
        Locked::Pointing.direct_rating(),
        |board, sink| intersections::direct(board, sink, Locked::Pointing),
    );
    add(
        Technique::Claiming,
        Locked::Claiming.direct_rating(),
        |board, sink| intersections::direct(board, sink, Locked::Claiming),
    );
    add(
        Technique::HiddenPair,
        subsets::direct_rating(2),
        |board, sink| subsets::direct(board, sink, 2),
    );
    add(
        Technique::HiddenTriple,
        subsets::direct_rating(3),
        |board, sink| subsets::direct(board, sink, 3),
    );
    add(
        Technique::GroupedAic,
        chains::SHORT_GROUPED_X_RATING,
        |board, sink| chains::find(board, sink, ChainKind::ShortGroupedX),
    );
    finders.sort_by_key(|finder| (finder.lowest, finder.technique));
    finders
}
