"""What is said of a drill, in the day's set and beside its puzzle."""

from datetime import date

from gem_columns.locale import Words
from gem_columns.progress.drills import Card
from gem_columns.session.drilling import DailySet, shipped
from gem_columns.storage.notebook import Grade


def short_date(words: Words, day: date) -> str:
    return words("drills.date", day=day.day, month=words("drills.months").split()[day.month - 1])


def source(words: Words, today: DailySet, card: Card) -> str:
    if drill := today.notebook.drills.get(card.id):
        return words("drills.own", date=short_date(words, drill.day))
    return words(f"chapter.{shipped()[card.id].chapter}")


def outlook(words: Words, today: DailySet, card: Card, grade: Grade) -> str:
    standing = card.before.after(today.day, grade)
    return words("drills.learned") if standing.learned else words("drills.back_in", n=standing.gap)
