from marketing_assistant.retrieval.lexicon import Lexicon, Words

LEXICON = Lexicon(Words(fillers=("还, 吗",), synonyms=("没有, 还没", "提前, 没到期", "到期", "收费")))


def test_a_short_word_does_not_break_a_longer_one_that_starts_inside_it():
    assert set(LEXICON.features("还没到期")) == {"=提前"}
    assert set(LEXICON.features("还没")) == {"=没有"}


def test_a_verb_said_twice_asks_the_same():
    assert LEXICON.features("收不收费") == LEXICON.features("收费不收费") == LEXICON.features("收费吗")
