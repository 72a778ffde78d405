export default `
1. What is 8 + 7?
15 | 14 | 16 | 17
Make ten first: 8 + 2 is 10, and 5 more is 15.

2. How many sides does a hexagon have?
6 | 4 | 5 | 8
A hexagon has 6 sides, like each cell in a honeycomb.

3. What number comes just after 59?
60 | 50 | 58 | 510
After 5 tens and 9 ones, one more fills a new ten. That makes 6 tens.

4. How many days are in two weeks?
14 | 7 | 10 | 12
One week has 7 days, and 7 + 7 = 14.

5. Mimi has 12 fish. She eats 5. How many are left?
7 | 8 | 9 | 17
Take away 2 to get to 10. Then take away 3 more.

6. Which number is even?
14 | 7 | 21 | 25
Even numbers make pairs with none left over. They end in 0, 2, 4, 6 or 8.

7. What shape is a ball?
Sphere | Cube | Cone | Cylinder
A sphere is round all over, so it can roll any way.

8. Count by fives: 15, 20, 25. What comes next?
30 | 26 | 35 | 40
Add 5 each time. The numbers take turns ending in 5 and 0.

9. What is 4 tens and 6 ones?
46 | 10 | 64 | 406
4 tens is 40. Add 6 ones to get 46.

10. How many minutes are in one hour?
60 | 12 | 24 | 30
The long hand goes once around the clock in 60 minutes.

11. What is half of 18?
9 | 6 | 8 | 36
Half means two equal parts, and 9 + 9 = 18.

12. Which tool tells how heavy a cat is?
A scale | A ruler | A clock | A cup
A scale tells how heavy things are. A ruler tells how long they are.

13. 6 + ? = 10. What is missing?
4 | 5 | 6 | 16
Hold up 10 fingers and fold down 6. There are 4 still up.

14. Red, blue, blue, red, blue, blue, red. What two come next?
Blue, blue | Red, blue | Blue, red | Red, red
The part that repeats is red, blue, blue. Two blues follow each red.

15. Three cats sit on a wall. How many paws is that?
12 | 6 | 7 | 8
Each cat has 4 paws, and 4 + 4 + 4 = 12.

16. Which number is the biggest?
91 | 19 | 89 | 79
Look at the tens first. 9 tens beats 8 tens, even with fewer ones.

17. A toy costs £7. You pay £10. What is your change?
£3 | £4 | £7 | £17
Count up from the price: 8, 9, 10. That is £3.

18. Which shape has no corners?
Circle | Square | Triangle | Rectangle
A corner is where two sides meet. A circle is one smooth curve.

19. What is 10 more than 37?
47 | 27 | 38 | 40
Add one ten: 3 tens become 4 tens. The ones stay the same.

20. The short hand is on 4. The long hand is on 12. What time is it?
4:00 | 12:04 | 4:12 | 12:00
The short hand shows the hour. The long hand on 12 means o’clock.

21. Ana is 9. Ben is 6. How many years older is Ana?
3 | 2 | 4 | 15
Count up from 6 to 9. It takes 3 steps.

22. A bag has only red beads. You take one. Will it be red?
Yes, for sure | No, never | Only with luck | Half the time
Every bead is red, so red is certain.

23. A pie is cut into 4 equal parts. What is one part called?
A fourth | A half | A third | A whole
Four equal parts are fourths. They are also called quarters.

24. What is double 12?
24 | 6 | 14 | 22
Double 10 is 20, and double 2 is 4. Together they make 24.

25. Today is Monday. What day is it in 3 days?
Thursday | Wednesday | Friday | Saturday
Start with the next day: Tuesday is 1, Wednesday is 2, Thursday is 3.

26. How many faces does a cube have?
6 | 4 | 8 | 12
Count the top, the bottom and the 4 around the middle.

27. What is 70 − 30?
40 | 50 | 67 | 100
Think in tens. 7 tens take away 3 tens is 4 tens.

28. Kofi is taller than Li. Li is taller than Sam. Sam is taller than Eva. Who is shortest?
Eva | Kofi | Li | Sam
Line them up from tall to short: Kofi, Li, Sam, Eva.

29. How many months are in a year?
12 | 7 | 10 | 11
There are 12 months, from January to December.

30. You have 10 socks. How many pairs is that?
5 | 2 | 10 | 20
A pair is 2. Count 2, 4, 6, 8, 10 to find 5 pairs.

31. Which of these makes 10?
7 + 3 | 6 + 3 | 5 + 4 | 8 + 3
Start at 7 and count on three: 8, 9, 10.

32. Pets in our class: 6 cats, 9 dogs, 4 fish, 7 birds. Which do we have the most of?
Dogs | Cats | Fish | Birds
Find the biggest number. 9 is more than 7, 6 and 4.

33. Count back: 42, 41, 40. What comes next?
39 | 30 | 49 | 43
One less than 4 tens is 3 tens and 9 ones.

34. About how long is a new pencil?
18 centimeters | 18 meters | 18 kilometers | 1 centimeter
A centimeter is about as wide as a finger. A meter is a very big step.

35. You are fifth in line. How many people are in front of you?
4 | 5 | 6 | 10
First, second, third and fourth all come before you.

36. What is the 8 worth in 83?
80 | 3 | 8 | 800
The 8 is in the tens place, so it means 8 tens.

37. What shape is a can of soup?
Cylinder | Cone | Sphere | Pyramid
A cylinder has two flat circles and one curved side.

38. What is 9 − 0?
9 | 0 | 1 | 8
Zero means none. If you take none away, you still have them all.

39. Three friends share 12 grapes fairly. How many does each get?
4 | 3 | 9 | 15
Fair shares are equal: 4 + 4 + 4 = 12.

40. Which is the longest time?
A month | A week | A day | An hour
Hours make a day, and days make a week. A month is about 4 weeks.

41. Five birds sit in a tree. Two fly off and four come. How many now?
7 | 3 | 6 | 11
Go step by step: 5 − 2 = 3, then 3 + 4 = 7.

42. Cut a square in half from corner to corner. What do you get?
Two triangles | Two squares | Two rectangles | Four triangles
Each piece has 2 sides of the square and the cut. That makes 3 sides.

43. How many tens make 100?
10 | 20 | 90 | 100
Count by tens on your fingers. You reach 100 on the last one.

44. A game starts at 2:00. It lasts half an hour. When does it end?
2:30 | 2:15 | 2:50 | 3:00
An hour is 60 minutes, so half an hour is 30 minutes.

45. Kites cost £5 each. What do three cost?
£15 | £3 | £8 | £10
Count by fives, once for each kite: 5, 10, 15.

46. Which number is between 48 and 52?
51 | 42 | 47 | 53
Count from 48 to 52. You pass 49, 50 and 51.

47. Pick from 9 green, 3 red, 2 blue and 2 pink beads. No peeking! Which color is most likely?
Green | Red | Blue | Pink
The more beads of a color, the better its chance.

48. What is 25 + 25?
50 | 30 | 40 | 45
20 + 20 is 40, and 5 + 5 is 10. Together they make 50.

49. Which sign fits the gap? 9 __ 4 = 5
− | + | = | >
9 take away 4 leaves 5. The minus sign means take away.

50. How do you write one hundred five?
105 | 150 | 501 | 1,005
It has 1 hundred, no tens and 5 ones. The 0 holds the tens place.

51. On a chart, each star means 2 books. Zoe has 4 stars. How many books is that?
8 | 2 | 4 | 6
Count by twos, once for each star: 2, 4, 6, 8.

52. I have 4 sides, all the same length. What can I be?
A square | A triangle | A circle | A pentagon
A square has 4 equal sides. A triangle has 3 sides, and a pentagon has 5.

53. You cut a rope in 3 places. How many pieces are there?
4 | 2 | 3 | 6
You start with 1 piece, and each cut makes 1 more.

54. Which number is closest to 20?
19 | 12 | 23 | 29
19 is just 1 step from 20. The next closest, 23, is 3 steps away.

55. 1, 3, 5, 7. What is the next odd number?
9 | 8 | 10 | 11
Odd numbers go up by 2. They skip over the even ones.

56. Which holds the most water?
A bathtub | A bucket | A teacup | A big bottle
The more room inside, the more it holds. A bathtub holds many buckets.

57. 3 + 5 is the same as 4 + what?
4 | 5 | 8 | 12
3 + 5 makes 8. The other side must make 8 too, and 4 + 4 does.

58. A box has 2 rows of 6 eggs. How many eggs are there?
12 | 4 | 8 | 10
Add the rows: 6 + 6 = 12. That is called a dozen.

59. Which list goes from smallest to biggest?
9, 16, 61 | 16, 9, 61 | 61, 16, 9 | 9, 61, 16
9 has no tens, 16 has one ten, and 61 has six tens.

60. A worm is 11 cm long. It grows 3 cm. How long is it now?
14 cm | 8 cm | 13 cm | 15 cm
Growing adds length. Count on from 11: 12, 13, 14.
`;
