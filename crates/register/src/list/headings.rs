//! The words that platforms and schools use in their lists.

use super::text::fold;

/// What a column holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Name,
    Family,
    Given,
    Id,
    /// An id that starts again in each class.
    Number,
    Class,
    Address,
    /// An address at some schools.
    Login,
}

/// Each as [`key`] gives it. Of two columns of one kind, the earlier word wins.
const HEADINGS: [(Kind, &str); 8] = [
    (
        Kind::Name,
        "fullname studentname pupilname studentfullname name names student pupil displayname \
         students pupils learner 氏名 生徒氏名 学生氏名 児童氏名 氏名漢字 漢字氏名 生徒名 学生名 \
         児童名 姓名 フルネーム 名前 お名前 なまえ 表示名 生徒 学生 受講者",
    ),
    (
        Kind::Family,
        "lastname surname familyname studentlastname last 姓 氏 名字 苗字 姓漢字",
    ),
    (
        Kind::Given,
        "firstname givenname forename studentfirstname first 名 名漢字",
    ),
    (
        Kind::Id,
        "studentid pupilid idnumber studentnumber studentno 学籍番号 学生番号 生徒番号 idナンバー \
         idナンバ id番号 生徒id 学生id id sisuserid userid",
    ),
    (Kind::Number, "出席番号 番号 番 rollnumber rollno number no"),
    (Kind::Class, "学年 年 組 クラス 学級 year class section"),
    (
        Kind::Address,
        "emailaddress email studentemail mail メールアドレス メール eメール 電子メール \
         電子メールアドレス address",
    ),
    (
        Kind::Login,
        "sisloginid loginid username ユーザ名 ユーザー名",
    ),
];

/// What stands in the place of a name, in a row that is no pupil's.
const NOBODY: &str = "pointspossible studenttest teststudent date points maxpoints classaverage \
    overallaverage average total totals 配点 満点 日付 点数 平均 平均点 クラスの平均 クラスの平均点 \
    合計 計 テスト受講者 受講者テスト";

/// Folded, with only its letters and digits.
fn key(text: &str) -> String {
    fold(text).replace(|c: char| !c.is_alphanumeric(), "")
}

/// The kind of column that `heading` names, and its rank in that kind.
pub fn kind(heading: &str) -> Option<(Kind, usize)> {
    let key = key(heading);
    HEADINGS
        .iter()
        .find_map(|&(kind, words)| Some((kind, words.split(' ').position(|word| word == key)?)))
}

pub fn is_nobody(name: &str) -> bool {
    let key = key(name);
    NOBODY.split(' ').any(|word| word == key)
}
