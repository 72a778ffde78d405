export default `
1. What is 7 × 8?
56 | 48 | 49 | 54
7 × 4 is 28. Double it to get 7 × 8.

2. A garden is 5 m long and 3 m wide. How long is a fence all the way around it?
16 m | 8 m | 11 m | 15 m
The distance around is the perimeter. Add all four sides: 5 + 3 + 5 + 3.

3. Which of these fractions is the largest?
1/3 | 1/4 | 1/6 | 1/8
The fewer equal pieces you cut a whole into, the bigger each piece is.

4. Round 349 to the nearest hundred.
300 | 340 | 350 | 400
Halfway from 300 to 400 is 350. Since 349 is less than that, it rounds down.

5. How many centimeters make one meter?
100 | 10 | 12 | 1,000
“Centi” means one hundredth, so a meter has 100 of them.

6. A movie starts at 3:45 and lasts 30 minutes. When does it end?
4:15 | 3:75 | 4:05 | 4:30
15 minutes takes you to 4:00, and there are 15 more to go.

7. What is 500 − 198?
302 | 308 | 402 | 498
Take away 200 to get 300. That was 2 too many, so put 2 back.

8. How many degrees are in a right angle?
90 | 45 | 100 | 180
A full turn is 360 degrees, and a right angle is a quarter of that.

9. Each boat holds 4 cats. How many boats do 22 cats need?
6 | 4 | 5 | 18
Five boats hold 20 cats. The last 2 cats need a boat too.

10. Which fraction is equal to 1/2?
4/8 | 1/4 | 2/3 | 2/6
In a half, the top number is half of the bottom number.

11. What comes next: 3, 6, 12, 24?
48 | 27 | 30 | 36
Each number is double the one before it.

12. A rug is 6 m by 4 m. What is its area in square meters?
24 | 10 | 20 | 48
It holds 4 rows of 6 squares, so multiply 6 × 4.

13. You buy two pens at £1.50 each and pay with £5. What is your change?
£2.00 | £2.50 | £3.00 | £3.50
Two pens cost £3.00, and £5.00 − £3.00 = £2.00.

14. How many lines of symmetry does a square have?
4 | 1 | 2 | 8
You can fold it top to bottom, side to side, and along both diagonals.

15. What is 63 ÷ 9?
7 | 8 | 9 | 54
Ask what times 9 makes 63. The answer is 7.

16. Which digit is in the hundreds place of 4,827?
8 | 2 | 4 | 7
From the right, the places are ones, tens, hundreds and thousands.

17. What is 3/4 of 20?
15 | 5 | 12 | 16
One fourth of 20 is 5, so three fourths is 3 × 5.

18. You roll a die numbered 1 to 6. Which of these is impossible?
Rolling a 7 | Rolling a 6 | Rolling a 1 | Rolling an odd number
Impossible means it can never happen. No face of this die shows 7.

19. How many grams are in 2 kilograms?
2,000 | 20 | 200 | 1,000
“Kilo” means one thousand, so each kilogram is 1,000 grams.

20. What do we call lines on a page that stay the same distance apart and never meet?
Parallel | Perpendicular | Diagonal | Crossing
Parallel lines run side by side, like the rails of a straight track.

21. What is 36 × 0?
0 | 1 | 36 | 360
36 groups with nothing in them is still nothing.

22. I think of a number, double it and add 3. I get 17. What was my number?
7 | 10 | 14 | 37
Work backward: 17 − 3 = 14, and half of 14 is 7.

23. How many hours are in three whole days?
72 | 27 | 36 | 60
A day and its night last 24 hours, and 3 × 24 = 72.

24. Which of these is a multiple of 6?
42 | 16 | 26 | 46
6 × 7 = 42. A number can end in 6 without being a multiple of 6.

25. You have 3 shirts and 4 hats. How many ways can you pick one of each?
12 | 4 | 7 | 34
Each of the 3 shirts goes with any of the 4 hats, so multiply.

26. What is 2/7 + 3/7?
5/7 | 5/14 | 6/7 | 6/49
2 sevenths and 3 sevenths make 5 sevenths. The size of the pieces stays the same.

27. How many edges does a cube have?
12 | 4 | 6 | 8
There are 4 around the top, 4 around the bottom and 4 standing between them.

28. What number is 1 more than 9,099?
9,100 | 9,190 | 9,910 | 10,000
99 and 1 make a new hundred. The thousands do not change.

29. A bar on a graph stops halfway between 20 and 30. What number does it show?
25 | 15 | 21 | 50
The gap from 20 to 30 is 10, and half of that is 5 more than 20.

30. Which decimal is the same as 7/10?
0.7 | 0.07 | 7.0 | 7.10
The first place after the point counts tenths.

31. You add two odd numbers. What is always true of the sum?
It is even | It is odd | It ends in 0 | It is over 5
Each odd number has one left over. The two leftovers make a pair.

32. What is 30 × 40?
1,200 | 70 | 120 | 700
3 × 4 is 12, and ten times ten is a hundred. That makes 12 hundreds.

33. A bottle holds 1 liter. You pour out 250 mL. How much is left?
750 mL | 249 mL | 850 mL | 1,250 mL
A liter is 1,000 milliliters, and 1,000 − 250 = 750.

34. What is an angle smaller than a right angle called?
Acute | Obtuse | Straight | Reflex
Acute means sharp. An obtuse angle is wider than a right angle.

35. In a race, you pass the runner in second place. What place are you in now?
Second | First | Third | Fourth
You take that runner’s place. The leader is still ahead of you.

36. What is the remainder when you divide 29 by 5?
4 | 1 | 5 | 9
Five fives make 25, which leaves 4 over.

37. A clock’s long hand points to the 8. How many minutes past the hour is it?
40 | 8 | 20 | 45
Each number on the clock stands for 5 minutes, and 8 × 5 = 40.

38. Which is the best estimate of 398 + 205?
600 | 500 | 700 | 800
398 is close to 400, and 205 is close to 200.

39. How many fourths are in 2 whole pizzas?
8 | 2 | 4 | 6
Each whole has 4 fourths, so two wholes have twice as many.

40. Which of these shapes is a quadrilateral?
Trapezoid | Pentagon | Octagon | Right triangle
“Quad” means four. A trapezoid has four straight sides.

41. Nia has 6 shells. Omar has 3 times as many. How many do they have together?
24 | 9 | 15 | 18
Omar has 3 × 6 = 18. Add Nia’s 6 to get 24.

42. Which number is not a factor of 24?
9 | 3 | 8 | 12
A factor divides with nothing left over. 24 ÷ 9 leaves 6 over.

43. You face north and make a half turn. Which way do you face now?
South | East | West | North
A half turn is two right angles. It leaves you facing the opposite way.

44. Five stickers cost £10 in all. At that price, what do three cost?
£6 | £8 | £15 | £30
Find the price of one first: £10 ÷ 5 = £2. Then 3 × £2 = £6.

45. What number is the Roman numeral XIV?
14 | 15 | 16 | 114
X is 10. An I before V means one less than 5, so IV is 4.

46. A square has a perimeter of 36 cm. How long is each side?
9 cm | 6 cm | 12 cm | 18 cm
A square has four equal sides, so divide 36 by 4.

47. Which of these is the same as 6 × 14?
60 + 24 | 60 + 4 | 6 + 24 | 60 + 14
Split 14 into 10 and 4, then multiply both parts by 6.

48. How many seconds are in 2 1/2 minutes?
150 | 125 | 230 | 250
Two minutes is 120 seconds, and half a minute is 30 more.

49. A spinner has 8 equal parts, and 3 are blue. What fraction is not blue?
5/8 | 3/8 | 3/5 | 1/2
8 − 3 = 5 parts are not blue, out of 8 parts in all.

50. What is the smallest three-digit number that uses 7, 2 and 5 once each?
257 | 275 | 527 | 572
Put the smallest digit in the place that is worth the most.

51. About how heavy is one apple?
150 grams | 2 grams | 15 kilograms | 150 kilograms
A paper clip is about 1 gram. Six or seven apples make about a kilogram.

52. Posts stand 2 m apart along a straight 10 m fence, with one at each end. How many posts are there?
6 | 4 | 5 | 20
There are 5 gaps. Each gap has a post after it, and one more post stands at the start.

53. May 3 is a Friday. What day of the week is May 17?
Friday | Thursday | Saturday | Sunday
It is 14 days later, which is exactly two weeks.

54. What comes next: 1, 3, 6, 10, 15?
21 | 16 | 19 | 20
The jumps grow: 2, 3, 4, 5 and then 6. These are the triangular numbers.

55. Which solid has one square face and four triangle faces?
Pyramid | Cube | Cone | Triangular prism
The square is the pyramid’s base, and the triangles meet at the top.

56. The tally for apples has 3 bundles of five and 2 more marks. How many votes is that?
17 | 5 | 13 | 32
Count the bundles by fives to 15, then count on 2.

57. What is half of 150?
75 | 65 | 70 | 300
Half of 100 is 50, and half of 50 is 25. Add them together.

58. Two numbers add up to 11 and multiply to 24. What are they?
3 and 8 | 4 and 6 | 5 and 6 | 2 and 12
Try pairs that multiply to 24. Only 3 and 8 also add up to 11.

59. You save £4 a week. How many weeks will it take to save £48?
12 | 14 | 44 | 52
Ten weeks gives you £40, and two more weeks give the last £8.

60. Farmer Bo counts 5 heads and 14 legs on his hens and goats. How many goats does he have?
2 | 1 | 3 | 4
Five hens would have 10 legs. Each goat adds 2 more, so 4 extra legs means 2 goats.
`;
