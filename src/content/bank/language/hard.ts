export default `
1. “The classroom was a zoo.” What figure of speech is this?
Metaphor | Simile | Alliteration | Onomatopoeia
A metaphor says that one thing is another, without using “like” or “as”.

2. Fill the gap: “The cat licked __ paws.”
its | it’s | its’ | it is
“Its” shows belonging, like “his”. “It’s” means “it is” or “it has”.

3. Which word is the preposition? “The ball rolled under the old table.”
under | rolled | old | table
A preposition links a noun to the rest of the sentence, often by telling where or when.

4. What does the root “bio” mean in “biology” and “biography”?
Life | Book | Earth | Two
Biology is the study of life, and a biography is the story of a life.

5. Which word is an example of onomatopoeia?
Sizzle | Shiny | Supper | Silence
Onomatopoeia is a word that sounds like the noise it names.

6. Which spelling means “needed”?
Necessary | Neccessary | Necesary | Neccesary
Think of a shirt: it has one collar and two sleeves, so one C and two S’s.

7. “The wind whispered secrets to the trees.” Which device is this?
Personification | Simile | Rhyme | Understatement
Personification gives human actions or feelings to something that is not human.

8. If you are “reluctant”, how do you feel?
Unwilling | Eager | Exhausted | Confident
A reluctant swimmer hangs back at the edge of the pool.

9. Which sentence is written in the first person?
I opened the door. | She opened the door. | You opened the door. | Sam opened it.
A first-person narrator is in the story and says “I” or “we”.

10. Fill the gap: “Loud noise can __ your hearing.”
affect | effect | affects | effects
Affect is usually the verb, meaning to change. An effect is the result.

11. What is the subject of “After lunch, the twins washed the car”?
the twins | lunch | the car | washed
The subject is who or what does the action. Ask who washed the car.

12. How many lines does a haiku usually have in English?
3 | 4 | 5 | 14
This Japanese form is often written in lines of 5, 7 and 5 syllables.

13. What does it mean to “let the cat out of the bag”?
To reveal a secret | To start a quarrel | To set someone free | To lose something
The idiom is used when a secret slips out, often by accident.

14. Which prefix makes the opposite of “responsible”?
ir | un | dis | im
The prefix “in” becomes “ir” before R, as in irregular.

15. Several girls share one team. Which is right?
The girls’ team | The girl’s team | The girls’s team | The girls team’s
When a plural already ends in S, add only an apostrophe.

16. “I have told you a million times!” What is this an example of?
Hyperbole | Simile | Alliteration | Personification
Hyperbole is exaggeration that is not meant to be believed.

17. What is the main character of a story called?
Protagonist | Antagonist | Narrator | Playwright
The protagonist drives the story, and the antagonist stands in the way.

18. Which of these is an abstract noun?
Courage | Castle | Brave | Carefully
An abstract noun names something you cannot touch. Brave is an adjective.

19. Fill the gap in formal writing: “She has __ three letters today.”
written | wrote | writed | writing
After “has” or “have”, use the past participle: write, wrote, written.

20. Bird is to flock as wolf is to what?
Pack | Herd | Den | School
Flock and pack are both collective nouns, which name a group.

21. What is a group of lines in a poem called?
A stanza | A paragraph | A chapter | A syllable
Stanzas divide a poem the way that paragraphs divide a story.

22. Which of these sentences is a command?
Close the gate. | The gate is closed. | Is it closed? | What a big gate!
A command uses an imperative verb. Its subject, “you”, is left unsaid.

23. What does “tele” mean in “telescope” and “telephone”?
Far | Sound | See | Small
A telescope helps you see far, and a telephone carries sound far.

24. Which word praises someone for being careful with money?
Thrifty | Stingy | Miserly | Wasteful
Thrifty and stingy both mean spending little, but only thrifty is a compliment.

25. What is the story of a person’s life, written by that person?
An autobiography | A biography | An anthology | A legend
“Auto” means self, “bio” means life, and “graph” means write.

26. Which mark can introduce a list after a complete sentence?
A colon | A hyphen | An apostrophe | A slash
A colon points ahead, as in “Pack three things: a hat, a map and lunch.”

27. What is the climax of a story?
Its most intense turning point | Its opening description | Its list of characters | Its quiet wrap-up at the end
The tension builds up to the climax, and then the problem gets resolved.

28. Which proverb warns against being sure of success too soon?
Don’t count your chickens | Haste makes waste | Better late than never | Practice makes perfect
It ends “before they hatch”, because not every egg becomes a chick.

29. Which of these is a sentence fragment?
Because it was raining. | It rained. | We stayed inside. | Bring a coat.
“Because” starts a clause that needs a main clause to finish the thought.

30. Fill the gap: “Tie it tightly, or you will __ your balloon.”
lose | loose | loss | lost
Lose is the verb. Loose, with two O’s, means not tight.
`;
