"""The libraries that stem English and segment Chinese, each loaded when first asked for.

Both engines give the same words, but for a handful of rare stems. `native` is far faster.
"""

import warnings
from collections.abc import Callable
from functools import cache, partial
from typing import Any, Literal

Engine = Literal["native", "jieba-nltk"]

# jieba takes quadratic time on a run of characters that form no word it knows.
_LONGEST_RUN = 500


@cache
def stemmer(engine: Engine) -> Callable[[str], str]:
    """Return a function from a lower-case word to its Porter stem."""
    stem: Callable[[str], str]
    if engine == "native":
        import Stemmer

        stem = Stemmer.Stemmer("porter", 0).stemWord
    else:
        from nltk.stem.porter import PorterStemmer

        stem = PorterStemmer(PorterStemmer.ORIGINAL_ALGORITHM).stem
    # Porter's own programs leave the shortest words alone, or "as" would become "a".
    return lambda word: stem(word) if len(word) > 2 else word


@cache
def dictionary_words(engine: Engine, *, inner_words: bool) -> Callable[[str], list[str]]:
    """Return a function from Chinese text to its words and spaces. What is no known word is cut
    into characters, since guessing at new words takes twice as long.

    With `inner_words`, a long word comes after the words inside it (jieba's search mode).
    """
    if engine == "native":
        import rjieba

        return partial(rjieba.cut_for_search if inner_words else rjieba.cut, hmm=False)
    return partial(_jieba().lcut_for_search if inner_words else _jieba().lcut, HMM=False)


@cache
def segmenter(engine: Engine) -> Callable[[str], list[str]]:
    """Return jieba's usual cut of a run of Chinese characters, made to take linear time."""
    cut: Callable[[str], list[str]]
    if engine == "native":
        import rjieba

        cut = rjieba.cut
    else:
        cut = _jieba().lcut

    def segment(run: str) -> list[str]:
        if len(run) <= _LONGEST_RUN:
            return cut(run)
        starts = range(0, len(run), _LONGEST_RUN)
        return [word for start in starts for word in cut(run[start : start + _LONGEST_RUN])]

    return segment


@cache
def _jieba() -> Any:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        import jieba

    # Its own `initialize` logs, and unmarshals any file of the right name in the shared
    # temporary directory. Building the dictionary takes no longer.
    tokenizer = jieba.Tokenizer()
    with tokenizer.get_dict_file() as dictionary:
        tokenizer.FREQ, tokenizer.total = tokenizer.gen_pfdict(dictionary)
    tokenizer.initialized = True
    return tokenizer
