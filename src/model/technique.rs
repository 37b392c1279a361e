//! The techniques: a row for each. logic/finders.rs gives each its finder.

use super::difficulty::Difficulty::{self, *};
use super::short;
use std::ffi::CStr;

pub(crate) struct Row {
    technique: Technique,
    /// Its lowest on Sudoku Explainer's scale, in tenths; 0 if that lacks it.
    rating: u8,
    grade: Difficulty,
    pub english: &'static CStr,
    pub chinese: &'static CStr,
}

macro_rules! techniques {
    ($($(#[$doc:meta])* $name:ident: $rating:expr, $grade:expr, $english:expr, $chinese:expr;)*) => {
        /// A way to reason. Its place in this list says nothing of how hard it is.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[$doc])* $name,)*
        }

        const ROWS: &[Row] = &[$(Row {
            technique: Technique::$name,
            rating: $rating,
            grade: $grade,
            english: $english,
            chinese: $chinese,
        },)*];
    };
}

// C numbers them in this order, so a new one goes last.
techniques! {
    /// A cell has one candidate.
    NakedSingle: 23, Easy, c"naked single", c"唯一余数";
    /// A digit has one place in a row, column or box.
    HiddenSingle: 12, Easy, c"hidden single", c"排除法";
    /// A digit's places in a box lie on one line.
    Pointing: 26, Medium, c"pointing", c"宫区块";
    /// A digit's places on a line lie in one box.
    Claiming: 28, Medium, c"claiming", c"行列区块";
    /// Two cells of a unit have two candidates between them.
    NakedPair: 30, Medium, c"naked pair", c"显性数对";
    /// Two digits have two places in a unit between them.
    HiddenPair: 34, Medium, c"hidden pair", c"隐性数对";
    /// Three cells, three candidates.
    NakedTriple: 36, Medium, c"naked triple", c"显性三数组";
    /// Three digits, three places.
    HiddenTriple: 40, Medium, c"hidden triple", c"隐性三数组";
    /// Four cells, four candidates.
    NakedQuad: 50, Hard, c"naked quad", c"显性四数组";
    /// Four digits, four places.
    HiddenQuad: 54, Hard, c"hidden quad", c"隐性四数组";
    /// A digit's places on two lines lie on two crossing lines.
    XWing: 32, Hard, c"X-Wing", c"二链列 X-Wing";
    /// The same with three lines.
    Swordfish: 38, Hard, c"Swordfish", c"三链列 Swordfish";
    /// The same with four lines.
    Jellyfish: 52, Expert, c"Jellyfish", c"四链列 Jellyfish";
    /// Either value of a cell with two candidates puts the same digit in one of two others.
    XyWing: 42, Hard, c"XY-Wing", c"双分支匹配 XY-Wing";
    /// The same, where the middle cell may also be that digit.
    XyzWing: 44, Hard, c"XYZ-Wing", c"三分支匹配 XYZ-Wing";
    /// A row, column or box has one blank.
    FullHouse: 10, Easy, c"full house", c"唯一空格";
    /// Pointing that leaves a hidden single.
    DirectPointing: 17, Medium, c"direct pointing", c"宫区块排除";
    /// A hidden pair that leaves a hidden single.
    DirectHiddenPair: 20, Medium, c"direct hidden pair", c"数对占位";
    /// A hidden triple that leaves a hidden single.
    DirectHiddenTriple: 25, Medium, c"direct hidden triple", c"三数组占位";
    /// Four cells must not be left with two digits that could change places.
    UniqueRectangle: 45, Hard, c"unique rectangle", c"唯一矩形";
    /// The same with six or more cells.
    UniqueLoop: 46, Expert, c"unique loop", c"唯一环";
    /// Bivalue universal grave: the blanks must not all be left with two candidates.
    Bug: 56, Hard, c"BUG", c"全双值坟墓 BUG";
    /// A candidate is in no joint value of two cells that their neighbours allow.
    AlignedPair: 62, Expert, c"aligned pair exclusion", c"对齐数对排除";
    /// The same with three cells.
    AlignedTriple: 75, Extreme, c"aligned triple exclusion", c"对齐三数组排除";
    /// A closed chain on one digit.
    XCycle: 65, Expert, c"X-Cycle", c"同数环 X-Cycle";
    /// A closed chain of cells with two candidates.
    XyCycle: 65, Expert, c"XY-Cycle", c"双值格环 XY-Cycle";
    /// Any other closed chain.
    ContinuousLoop: 70, Expert, c"continuous loop", c"连续环";
    /// A digit has two places on each of two parallel lines, and one from each lie opposite.
    Skyscraper: 66, Hard, c"Skyscraper", c"摩天楼";
    /// A digit has two places on a row and on a column, and one from each share a box.
    TwoStringKite: 66, Hard, c"2-String Kite", c"双线风筝";
    /// Any other chain of four places of one digit.
    TurbotFish: 66, Hard, c"Turbot Fish", c"多宝鱼";
    /// A longer chain on one digit.
    XChain: 66, Expert, c"X-Chain", c"同数链 X-Chain";
    /// Two cells have the same two candidates, and each sees one of the two places of one of those.
    WWing: 70, Hard, c"W-Wing", c"首尾数对匹配 W-Wing";
    /// A chain of cells with two candidates.
    XyChain: 70, Expert, c"XY-Chain", c"双值格链 XY-Chain";
    /// Any other alternating inference chain.
    Aic: 70, Expert, c"AIC", c"交替推理链 AIC";
    /// An assumption leads to a contradiction on its own digit.
    Nishio: 75, Extreme, c"Nishio", c"西尾试数 Nishio";
    /// Each candidate of a cell leads to the same result, by a chain.
    CellForcingChains: 80, Extreme, c"cell forcing chains", c"单元格强制链";
    /// Each place of a digit in a house leads to the same result, by a chain.
    HouseForcingChains: 80, Extreme, c"house forcing chains", c"区域强制链";
    /// Chains that remember what they have removed.
    DynamicChains: 85, Extreme, c"dynamic forcing chains", c"动态强制链";
    /// Those, with locked candidates, pairs and X-Wings inside.
    DynamicChainsPlus: 90, Extreme, c"dynamic forcing chains plus", c"带结构的动态强制链";
    /// Those, with other chains inside.
    NestedChains: 95, Extreme, c"nested forcing chains", c"嵌套强制链";
    /// Every place of a digit in a house sees one cell outside it.
    SharedPeer: 0, Hard, c"shared peer", c"共同作用格";
    /// A digit's places in a box lie on a row and a column, and one of those meets a line with two.
    EmptyRectangle: 0, Hard, c"empty rectangle", c"空矩形";
    /// An X-Wing with further places, its fins, which all see what it removes.
    FinnedXWing: 0, Hard, c"finned X-Wing", c"鳍二链列";
    /// The same with three lines.
    FinnedSwordfish: 0, Expert, c"finned Swordfish", c"鳍三链列";
    /// The same with four lines.
    FinnedJellyfish: 0, Expert, c"finned Jellyfish", c"鳍四链列";
    /// A finned X-Wing with a line that has only one place besides its fins.
    SashimiXWing: 0, Hard, c"sashimi X-Wing", c"退化二链列";
    /// The same with three lines.
    SashimiSwordfish: 0, Expert, c"sashimi Swordfish", c"退化三链列";
    /// The same with four lines.
    SashimiJellyfish: 0, Expert, c"sashimi Jellyfish", c"退化四链列";
    /// A unique rectangle in which one digit has no other place on the two lines of a corner.
    HiddenRectangle: 0, Hard, c"hidden rectangle", c"隐性唯一矩形";
    /// A unique rectangle with corners that the player has filled.
    AvoidableRectangle: 0, Hard, c"avoidable rectangle", c"可规避矩形";
    /// Cells with the same two candidates take them by turns.
    RemotePair: 0, Hard, c"remote pair", c"远程数对";
    /// A digit's places, two to a house, take two colours by turns. One colour is true.
    SimpleColouring: 0, Expert, c"simple colouring", c"单链染色";
    /// The same with two sets of places, where a colour of one sees a colour of the other.
    MultiColouring: 0, Expert, c"multi-colouring", c"多链染色";
    /// Cells where two houses meet, with some from each house, have as many digits as cells.
    SueDeCoq: 0, Expert, c"Sue de Coq", c"融合待定数组";
    /// Two almost locked sets, each with one digit more than cells, cannot both have some digit.
    AlsXz: 0, Expert, c"ALS-XZ", c"双待定数组 ALS-XZ";
    /// The same with three sets in a row.
    AlsXyWing: 0, Expert, c"ALS-XY-Wing", c"三待定数组 ALS-XY-Wing";
    /// A chain or loop in which a digit's places where two houses meet count as one.
    GroupedChain: 0, Expert, c"grouped chain", c"区块链";
    /// A chain or loop that passes through almost locked sets.
    AlsChain: 0, Extreme, c"ALS chain", c"待定数组链";
    /// A candidate is in no way to fill a line, a dot or another constraint.
    Constraint: 0, Easy, c"constraint", c"附加规则";
    /// A candidate is in no way to make a cage's sum.
    CageCombinations: 0, Easy, c"cage combinations", c"虚线框组合";
    /// Every way to make a cage's sum has some digit.
    CageLock: 0, Medium, c"cage lock", c"虚线框区块";
    /// A house and its cages differ by the sum of the few cells left over, inside it or outside.
    InniesOuties: 0, Medium, c"innies and outies", c"内外和法则";
    /// A search shows that a cell can have only one digit. It comes when all else has failed.
    Trial: 0, Extreme, c"trial", c"试数法";
    /// Innies or outies of several houses, or with a cell more.
    WideInniesOuties: 0, Hard, c"wide innies and outies", c"扩展内外和法则";
    /// Some houses and their cages differ by as much as the innies and the outies do.
    InnieOutieDifference: 0, Expert, c"innie-outie difference", c"内外差法则";
}

use Technique::*;

impl Technique {
    pub(crate) const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    /// Every technique: the lowest rated first, and then those that have no rating.
    pub fn all() -> impl Iterator<Item = Self> {
        let mut all = Vec::from_iter(ROWS.iter().map(|row| row.technique));
        short::sort_by_key(&mut all, |technique| technique.rating().wrapping_sub(1));
        all.into_iter()
    }

    /// Its rating in tenths, before anything is added for a step's size. It is 0 for one that
    /// Sudoku Explainer's scale lacks.
    pub const fn rating(self) -> u8 {
        self.row().rating
    }

    pub(crate) fn is_on_the_scale(self) -> bool {
        self.rating() > 0
    }

    /// Whether a step that uses it can have this rating.
    pub(crate) fn can_rate(self, tenths: u8) -> bool {
        tenths.checked_sub(self.rating()).is_some_and(|added| match self {
            HiddenSingle => added == 0 || added == 3,
            UniqueRectangle => added <= 3,
            UniqueLoop | Bug => added <= 7,
            // That is 200 nodes in single file, or on one digit.
            XCycle | XyCycle | XChain | ContinuousLoop | XyChain | Aic | Nishio => added <= 12,
            CellForcingChains | HouseForcingChains | DynamicChains | DynamicChainsPlus
            | NestedChains => true,
            WWing => added == 1,
            _ => added == 0,
        })
    }

    /// The level of a puzzle that needs nothing harder.
    pub fn level(self) -> u8 {
        1 + self.grade().min(Hard) as u8
    }

    /// The grade of a puzzle that needs nothing harder, in any shape but classic 9x9.
    pub(crate) fn grade(self) -> Difficulty {
        self.row().grade
    }

    pub(crate) fn is_a_general_chain(self) -> bool {
        matches!(
            self,
            XChain | XCycle | XyChain | XyCycle | Aic | ContinuousLoop | GroupedChain | AlsChain
        )
    }

    /// Whether it follows assumptions wherever they lead.
    pub(crate) fn is_a_last_resort(self) -> bool {
        self.grade() == Extreme && !matches!(self, AlsChain | AlignedTriple)
    }

    /// Whether it holds only in a puzzle with one solution.
    pub(crate) fn needs_uniqueness(self) -> bool {
        matches!(
            self,
            UniqueRectangle | HiddenRectangle | AvoidableRectangle | UniqueLoop | Bug | Trial
        )
    }
}
